// A student's file may use these, as the grader has them. Node 20 does not.
import "core-js/es/array/from-async";
import "core-js/es/iterator";
import "core-js/es/map/group-by";
import "core-js/es/object/group-by";
import "core-js/es/promise/with-resolvers";
import "core-js/es/set";
