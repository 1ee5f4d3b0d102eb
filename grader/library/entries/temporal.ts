import "./intl";
import "temporal-polyfill/global";
