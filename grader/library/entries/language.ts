// The newest of the language, which QuickJS does not have yet.
import "core-js/modules/es.symbol.dispose";
import "core-js/modules/es.symbol.async-dispose";
import "core-js/modules/esnext.symbol.metadata";
import "core-js/modules/esnext.function.metadata";
import "core-js/modules/es.suppressed-error.constructor";
import "core-js/modules/es.disposable-stack.constructor";
import "core-js/modules/es.async-disposable-stack.constructor";
import "core-js/modules/es.iterator.dispose";
import "core-js/modules/es.array.from-async";
import "core-js/modules/es.uint8-array.from-base64";
import "core-js/modules/es.uint8-array.from-hex";
import "core-js/modules/es.uint8-array.set-from-base64";
import "core-js/modules/es.uint8-array.set-from-hex";
import "core-js/modules/es.uint8-array.to-base64";
import "core-js/modules/es.uint8-array.to-hex";
