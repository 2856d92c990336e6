import java.util.List;

public final class Hidden {
    static void expect(String line, String... fields) {
        if (!Csv.parseLine(line).equals(List.of(fields))) throw new AssertionError(line);
    }

    public static void main(String[] args) {
        expect("a, b", "a", " b");
        expect("\"a,b\",c", "a,b", "c");
        expect("\"say \"\"hi\"\"\",\"\"", "say \"hi\"", "");
        expect("a,,", "a", "", "");
        expect("", "");
        try {
            Csv.parseLine("a,\"b");
        } catch (IllegalArgumentException expected) {
            return;
        }
        throw new AssertionError("an unclosed quote");
    }
}
