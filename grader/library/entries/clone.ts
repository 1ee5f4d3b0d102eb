import "core-js/modules/web.dom-exception.constructor";
import "core-js/modules/web.dom-exception.stack";
import "core-js/modules/web.dom-exception.to-string-tag";
import "core-js/modules/web.structured-clone";
import "core-js/modules/web.atob";
import "core-js/modules/web.btoa";
