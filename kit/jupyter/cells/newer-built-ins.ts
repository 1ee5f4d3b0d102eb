// The grader's sandbox has these, so cells must too. Node 20 and older browsers lack them.
import "core-js/es/array/from-async";
import "core-js/es/error/is-error";
import "core-js/es/iterator";
import "core-js/es/map/get-or-insert";
import "core-js/es/map/get-or-insert-computed";
import "core-js/es/map/group-by";
import "core-js/es/math/f16round";
import "core-js/es/object/group-by";
import "core-js/es/promise/try";
import "core-js/es/promise/with-resolvers";
import "core-js/es/regexp/escape";
import "core-js/es/set";
