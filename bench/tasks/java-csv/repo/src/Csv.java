import java.util.List;

public final class Csv {
    private Csv() {}

    /** The fields of one line. */
    public static List<String> parseLine(String line) {
        return List.of(line.split(","));
    }
}
