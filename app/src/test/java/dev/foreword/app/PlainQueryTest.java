package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlainQueryTest {
  @Test
  void answersAsTheFullParserDoes(@TempDir Path folder) throws IOException {
    String model = Outcome.trained(folder, "The owl saw a mouse.\nThe cat saw it.\n").toString();
    String profile = folder.resolve("profile").toString();
    Outcome.piping("The owl hooted.", "learn", "--profile", profile, "-").succeeded();
    List<List<String>> parts =
        List.of(
            List.of("-m", model),
            List.of("--model", model),
            List.of("--profile", profile),
            List.of("-k", "2"),
            List.of("-k", "0"),
            List.of("-k"),
            List.of("-m"),
            List.of("the"),
            List.of("owl "),
            List.of("\"the\""),
            List.of("complete"),
            List.of("@a", "${b}"),
            List.of(""),
            List.of("-1"),
            List.of("--"));
    Random random = new Random(1);
    int plain = 0;
    for (int round = 0; round < 200; round++) {
      List<String> args = new ArrayList<>(List.of(random.nextBoolean() ? "predict" : "complete"));
      random.ints(random.nextInt(4), 0, parts.size()).forEach(at -> args.addAll(parts.get(at)));
      if (PlainQuery.of(args.toArray(String[]::new)) != null) {
        plain++;
        Outcome quick = foreword(args.toArray());
        args.add(1, "--encoding=UTF-8");
        assertThat(quick).as("%s", args).isEqualTo(foreword(args.toArray()));
      }
    }
    assertThat(plain).isBetween(80, 160);
  }
}
