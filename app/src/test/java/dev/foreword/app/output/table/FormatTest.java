package dev.foreword.app.output.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest {
  private static final Table WORDS =
      new Table(
          List.of("words", "count", "score"),
          List.of(
              List.of("of the", 1_234_567L, Table.rounded(-0.5, 2)),
              List.of("cafe\u0301", 8, Table.rounded(1e-7, 7))));

  @Test
  void tableAlignsTextLeftAndNumbersRight() throws IOException {
    assertThat(write(Format.TABLE, WORDS))
        .isEqualTo(
            """
            words       count      score
            of the  1,234,567      -0.50
            cafe\u0301            8  0.0000001
            """);
  }

  @Test
  void formatsForProgramsHavePlainNumbers() throws IOException {
    assertThat(write(Format.TSV, WORDS))
        .isEqualTo("words\tcount\tscore\nof the\t1234567\t-0.50\ncafe\u0301\t8\t0.0000001\n");
    assertThat(write(Format.CSV, WORDS))
        .isEqualTo("words,count,score\nof the,1234567,-0.50\ncafe\u0301,8,0.0000001\n");
    assertThat(write(Format.JSON, WORDS))
        .isEqualTo(
            "[{\"words\":\"of the\",\"count\":1234567,\"score\":-0.50},{\"words\":\"cafe\u0301\",\"count\":8,\"score\":0.0000001}]\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+1", "-1+1", "@SUM(A1)", " =1+1"})
  void csvKeepsAFormulaAsText(String formula) throws IOException {
    assertThat(write(Format.CSV, cell(formula))).isEqualTo("x\n'" + formula + "\n");
  }

  @Test
  void awkwardTextStaysInItsCell() throws IOException {
    Table table = cell("a,\"b\"\tc\nd\033");

    assertThat(write(Format.CSV, table)).isEqualTo("x\n\"a,\"\"b\"\"\tc\nd\033\"\n");
    assertThat(write(Format.CSV, cell("a;=1+1"))).isEqualTo("x\n\"a;=1+1\"\n");
    assertThat(write(Format.TSV, table)).isEqualTo("x\n\"a,\"\"b\"\" c d \"\n");
    assertThat(write(Format.TABLE, table)).isEqualTo("x\na,\"b\" c d\n");
    assertThat(write(Format.JSON, table)).isEqualTo("[{\"x\":\"a,\\\"b\\\"\\tc\\nd\\u001B\"}]\n");
  }

  @Test
  void jsonHasNullForInfinity() throws IOException {
    assertThat(write(Format.JSON, cell(Table.rounded(Double.POSITIVE_INFINITY, 2))))
        .isEqualTo("[{\"x\":null}]\n");
  }

  private static Table cell(Object value) {
    return new Table(List.of("x"), List.of(List.of(value)));
  }

  private static String write(Format format, Table table) throws IOException {
    StringWriter out = new StringWriter();
    format.write(table, out);
    return out.toString();
  }
}
