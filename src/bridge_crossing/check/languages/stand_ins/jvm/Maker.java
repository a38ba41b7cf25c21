package standin;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Iterator;
import java.util.List;

/** Calls makeBridge(3) with a generator of 1, 0, 0, as the exercise's tests do. */
final class Maker {
    static void call() throws ReflectiveOperationException {
        try {
            Class<?> generator = Class.forName("bridge.BridgeNumberGenerator");
            call(Class.forName("bridge.BridgeMaker").getDeclaredMethod("makeBridge", int.class), generator);
        } catch (ClassNotFoundException | NoSuchMethodException missing) {
            // That is for the rule supplied-parts to say.
        }
    }

    private static void call(Method make, Class<?> generator) throws ReflectiveOperationException {
        Constructor<?> maker = make.getDeclaringClass().getDeclaredConstructor(generator);
        AccessibleObject.setAccessible(new AccessibleObject[] {make, maker}, true);
        Object bridge = make.invoke(maker.newInstance(oneZeroZero(generator)), 3);
        System.out.println("\nmakeBridge(3) = " + bridge);
    }

    private static Object oneZeroZero(Class<?> type) {
        Iterator<Integer> numbers = List.of(1, 0, 0).iterator();
        Class<?>[] types = {type};
        return Proxy.newProxyInstance(type.getClassLoader(), types, (self, method, arguments) -> numbers.next());
    }
}
