import java.io.BufferedWriter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a solution that is recorded calls, before and after its statements. */
public class TilesimRecorder {
    private static final int MOST_ENTRIES = Integer.parseInt(System.getenv("TILESIM_ENTRIES"));
    private static final int MOST_ITEMS = 130, MOST_NUMBERS = 8000, MOST_DEPTH = 4;
    /** How many numbers may be looked at for one variable, in all. */
    private static final int MOST_EFFORT = 20 * MOST_ENTRIES;

    private static final boolean WANTS_ONLY_LINES = MOST_ENTRIES == 0;
    private static final BitSet HAS_RUN = new BitSet();
    private static final Map<String, Variable> VARIABLES = new LinkedHashMap<>();
    private static final Map<Class<?>, List<Field>> FIELDS = new IdentityHashMap<>();
    private static final PrintWriter FILE;
    private static int entries;
    private static int lineOfChanges;
    private static boolean hasCrashed;

    static {
        try {
            FILE = new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream("tilesim.recording"), "UTF-8")));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> hasCrashed = true);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> FILE.append(hasCrashed ? "" : ".\n").flush()));
    }

    public static void ran(int line) {
        if (WANTS_ONLY_LINES && HAS_RUN.get(line)) return;
        HAS_RUN.set(line);
        lineOfChanges = 0;
        FILE.append(line + "\n");
        if (++entries > MOST_ENTRIES && !WANTS_ONLY_LINES) {
            FILE.flush();
            Runtime.getRuntime().halt(0);
        }
    }

    /** The line may have changed this variable, or something in it. */
    public static void look(int line, String name, Object value) {
        if (WANTS_ONLY_LINES) return;
        Variable variable = VARIABLES.computeIfAbsent(name, Variable::new);
        variable.value = value;
        variable.look(line);
        for (Variable other : VARIABLES.values()) {
            if (other != variable && other.parts.contains(value)) other.look(line);
        }
    }

    /** The line may have changed this object, whichever variables hold it. */
    public static void touch(int line, Object value) {
        for (Variable variable : VARIABLES.values()) {
            if (variable.parts.contains(value)) variable.look(line);
        }
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        boolean isOwn = type.getClassLoader() == TilesimRecorder.class.getClassLoader();
        for (Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            if (isOwn) field.setAccessible(true);
            fields.add(field);
        }
        return fields;
    }

    private static final class Variable {
        final String name;
        Object value;
        Map<String, Long> numbers = new LinkedHashMap<>();
        final Set<Object> parts = Collections.newSetFromMap(new IdentityHashMap<>());
        int effort;

        Variable(String name) {
            this.name = name;
        }

        void look(int line) {
            if (effort > MOST_EFFORT) return;
            Map<String, Long> before = numbers;
            numbers = new LinkedHashMap<>();
            parts.clear();
            read(value, name, 0);
            if (numbers.size() > MOST_NUMBERS || effort > MOST_EFFORT) {
                effort = MOST_EFFORT + 1;
                FILE.append("!" + name + "\n");
                return;
            }
            for (String place : before.keySet()) {
                if (!numbers.containsKey(place)) tell(line, place, 0);
            }
            for (Map.Entry<String, Long> entry : numbers.entrySet()) {
                if (!entry.getValue().equals(before.get(entry.getKey()))) tell(line, entry.getKey(), entry.getValue());
            }
        }

        void tell(int line, String place, long number) {
            if (lineOfChanges != line) FILE.append(">" + line + "\n");
            lineOfChanges = line;
            FILE.append(place + " =" + number + "\n");
            entries++;
        }

        static Long numberIn(Object value) {
            if (value instanceof Number) return ((Number) value).longValue();
            if (value instanceof Boolean) return (Boolean) value ? 1L : 0L;
            if (value instanceof Character) return (long) (Character) value;
            if (value instanceof Enum) return (long) ((Enum<?>) value).ordinal();
            if (value instanceof String && ((String) value).length() == 1) return (long) ((String) value).charAt(0);
            return value == null ? Long.valueOf(0) : null;
        }

        void readItem(Object value, String place, Object key, int depth) {
            effort++;
            Long number = numberIn(value);
            if (number == null || number != 0) read(value, place + " " + key, depth + 1);
        }

        void read(Object value, String place, int depth) {
            Long number = numberIn(value);
            if (number != null && number != 0) numbers.put(place, number);
            if (number != null || depth == MOST_DEPTH || numbers.size() > MOST_NUMBERS) return;
            parts.add(value);
            if (value instanceof String) {
                read(((String) value).toCharArray(), place, depth);
            } else if (value.getClass().isArray()) {
                int count = Math.min(Array.getLength(value), MOST_ITEMS);
                for (int index = 0; index < count; index++) readItem(Array.get(value, index), place, index, depth);
            } else if (value instanceof Map) {
                for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                    Long key = numberIn(entry.getKey());
                    if (key != null) readItem(entry.getValue(), place, key, depth);
                }
            } else if (value instanceof Collection) {
                int index = 0;
                for (Object item : (Collection<?>) value) {
                    Long key = value instanceof Set ? numberIn(item) : null;
                    if (key != null) readItem(1, place, key, depth);
                    else if (index < MOST_ITEMS) readItem(item, place, index++, depth);
                }
                readItem(((Collection<?>) value).size(), place, "#", depth);
            } else {
                for (Field field : FIELDS.computeIfAbsent(value.getClass(), TilesimRecorder::fieldsOf)) {
                    try {
                        readItem(field.get(value), place, field.getName(), depth);
                    } catch (IllegalAccessException hidden) {
                        return;
                    }
                }
            }
        }
    }
}
