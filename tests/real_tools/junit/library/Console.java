package camp.nextstep.edu.missionutils;

import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

/** Like version 1.0.0, it has no close(), and keeps its Scanner only where it may look inside one. */
public class Console {
    private static final Map<InputStream, Scanner> SCANNERS = new HashMap<>();

    public static String readLine() {
        if (!Scanner.class.getModule().isOpen("java.util", Console.class.getModule())) {
            SCANNERS.clear();
        }
        return SCANNERS.computeIfAbsent(System.in, Scanner::new).nextLine();
    }
}
