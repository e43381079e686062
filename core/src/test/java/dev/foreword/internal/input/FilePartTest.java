package dev.foreword.internal.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.internal.input.decode.Decoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilePartTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252", "ISO-2022-JP"})
  void partsOfAnySizeHaveEachLineOnce(String encoding) throws IOException {
    Charset charset = Charset.forName(encoding);
    String text =
        "\nowls hunt\r\n%PDF-1.4 is a line\n\n\nmice\rhide from a very long line\nat night";
    byte[] bytes = text.getBytes(charset);

    for (int size = 1; size <= bytes.length; size++) {
      StringWriter all = new StringWriter();
      for (int start = 0; start < bytes.length; start += size) {
        FilePart part = new FilePart("file", false, start, Math.min(bytes.length, start + size));
        FilePart.Opener file = at -> new ByteArrayInputStream(bytes, (int) at, bytes.length);
        try (Reader in = part.text(file, new Decoding(charset, false), skipped -> {}).open()) {
          in.transferTo(all);
        }
      }
      assertThat(lines(all.toString())).as("parts of %s", size).isEqualTo(lines(text));
    }
  }

  private static List<String> lines(String text) {
    return text.lines().filter(line -> !line.isEmpty()).toList();
  }
}
