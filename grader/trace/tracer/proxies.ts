// Any look at a proxy runs its handler, and the language cannot tell a proxy from an object. So each is noted as it is made.
import { Labels } from "./built-ins";

const proxies = new Labels<true>();

export function isProxy(object: object): boolean {
  return proxies.of(object) === true;
}

/** Call this once, before any student code runs. */
export function noteProxies(global: { Proxy: ProxyConstructor }): void {
  const RealProxy = global.Proxy;
  const revocable = RealProxy.revocable.bind(RealProxy);
  RealProxy.revocable = (target, handler): ReturnType<typeof revocable<typeof target>> => {
    const made = revocable(target, handler);
    proxies.set(made.proxy, true);
    return made;
  };
  global.Proxy = new RealProxy(RealProxy, {
    construct(_class, args: [object, object]): object {
      const proxy = new RealProxy(args[0], args[1]);
      proxies.set(proxy, true);
      return proxy;
    },
  });
}
