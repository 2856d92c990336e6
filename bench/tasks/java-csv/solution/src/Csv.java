import java.util.ArrayList;
import java.util.List;

public final class Csv {
    private Csv() {}

    /** The fields of one line. */
    public static List<String> parseLine(String line) {
        List<String> fields = new ArrayList<>();
        StringBuilder field = new StringBuilder();
        boolean quoted = false;
        for (int at = 0; at < line.length(); at++) {
            char next = line.charAt(at);
            if (quoted && line.startsWith("\"\"", at)) {
                field.append(line.charAt(++at));
            } else if (next == '"') {
                quoted = !quoted;
            } else if (next == ',' && !quoted) {
                fields.add(field.toString());
                field.setLength(0);
            } else {
                field.append(next);
            }
        }
        if (quoted) throw new IllegalArgumentException("unclosed quote");
        fields.add(field.toString());
        return fields;
    }
}
