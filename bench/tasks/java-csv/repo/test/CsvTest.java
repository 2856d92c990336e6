import java.util.List;

public final class CsvTest {
    public static void main(String[] args) {
        if (!Csv.parseLine("a,b").equals(List.of("a", "b"))) throw new AssertionError("plain fields");
    }
}
