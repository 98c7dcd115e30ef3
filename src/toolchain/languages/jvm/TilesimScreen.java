import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Runs a solution that has a switch for each edit, once for each edit that TILESIM_EDITS names, and
 * passes on what it prints. Its arguments are the solution's folder and its class.
 */
public class TilesimScreen {
    private static final int MOST_OUTPUT = 1 << 16;
    private static final PrintStream REPORT = System.out;

    public static int edit = -1;
    private static volatile ByteArrayOutputStream printed;
    private static volatile boolean hasFailed;

    public static void main(String[] arguments) throws Exception {
        ByteArrayOutputStream input = new ByteArrayOutputStream();
        for (int next = System.in.read(); next >= 0; next = System.in.read()) input.write(next);
        // A solution may end by `System.exit`.
        Runtime.getRuntime().addShutdownHook(new Thread(TilesimScreen::passOnOutput));
        String[] numbers = System.getenv("TILESIM_EDITS").split(" ");
        long nanoseconds = Long.parseLong(numbers[0]) * 1_000_000;
        for (int at = 1; at < numbers.length; at++) {
            edit = Integer.parseInt(numbers[at]);
            REPORT.print("\0" + edit + "\n");
            REPORT.flush();
            printed = new ByteArrayOutputStream();
            hasFailed = false;
            System.setIn(new ByteArrayInputStream(input.toByteArray()));
            System.setOut(new PrintStream(printed, true, "UTF-8"));
            System.setErr(new PrintStream(new ByteArrayOutputStream()));
            Thread solution = new Thread(() -> run(arguments[0], arguments[1]));
            solution.start();
            for (solution.join(20); solution.isAlive(); solution.join(20)) {
                // A thread cannot be stopped, so tilesim starts another JVM for the edits that are left.
                if (ManagementFactory.getThreadMXBean().getThreadCpuTime(solution.getId()) > nanoseconds) {
                    Runtime.getRuntime().halt(0);
                }
            }
            passOnOutput();
        }
        Runtime.getRuntime().halt(0);
    }

    /** A loader of its own gives the solution fresh static fields. */
    private static void run(String folder, String name) {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {new File(folder).toURI().toURL()})) {
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (Throwable error) {
            hasFailed = true;
        }
    }

    private static void passOnOutput() {
        if (!hasFailed && printed.size() <= MOST_OUTPUT) {
            for (byte next : printed.toByteArray()) REPORT.write(next == 0 ? '?' : next);
            REPORT.print("\0\n");
        }
        REPORT.flush();
    }
}
