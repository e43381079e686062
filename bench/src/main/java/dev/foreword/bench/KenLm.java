package dev.foreword.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The KenLM programs in the folder that {@code KENLM_BIN} names. */
final class KenLm {
  static final int ORDER = 5;

  /** A line of the statistics that {@code lmplz} prints. */
  private static final Pattern STATISTICS =
      Pattern.compile("(?m)^\\d+ (\\d+) D1=(\\S+) D2=(\\S+) D3\\+=(\\S+)$");

  /** What {@code lmplz} found for one n-gram length. */
  record Order(long ngrams, List<Double> discounts) {}

  private final Workspace work;
  private final String folder = Workspace.setting("KENLM_BIN").orElse("");
  private final String memory = Workspace.setting("KENLM_MEMORY").orElse("1G");
  private final Map<Split, Run> trainings = new EnumMap<>(Split.class);

  KenLm(Workspace work) {
    this.work = work;
  }

  /** Whether KenLM is there. If not, the report says so. */
  boolean isPresent(Report report) {
    boolean present = !folder.isEmpty() && Files.isExecutable(program("lmplz"));
    report.note(
        present
            ? "KenLM: `lmplz -o %d -S %s` piped into `build_binary probing`, on clean tokens."
                .formatted(ORDER, memory)
            : "KenLM is absent: set `KENLM_BIN` to the folder with `lmplz` and `build_binary`.");
    return present;
  }

  Path program(String name) {
    return Path.of(folder, name);
  }

  /** The command that writes the split's model to standard output, as ARPA. */
  ProcessBuilder lmplz(Split split) throws IOException, InterruptedException {
    return lmplz(split, memory);
  }

  private ProcessBuilder lmplz(Split split, String memory)
      throws IOException, InterruptedException {
    return Run.command(program("lmplz"), "-o", ORDER, "-S", memory, "-T", work.file("lmplz-"))
        .redirectInput(work.tokens(split).toFile());
  }

  /** The command that scores the tokens, and prints in this much detail. */
  ProcessBuilder query(String detail, Path model, Path tokens) {
    return Run.command(program("query"), "-v", detail, model).redirectInput(tokens.toFile());
  }

  /** Makes the model of {@code tenth/} in the compact form. */
  Path trie() throws IOException, InterruptedException {
    Path trie = work.file("tenth.trie");
    train(Split.TENTH, memory, "trie", trie);
    return trie;
  }

  /** The run that made the probing model, the form that KenLM builds fastest. */
  Run training(Split split) throws IOException, InterruptedException {
    Run run = trainings.get(split);
    if (run == null) {
      run = train(split, memory, "probing", modelFile(split));
      trainings.put(split, run);
    }
    return run;
  }

  /** Makes a model of this form, with this much sorting memory. */
  Run train(Split split, String memory, String form, Path model)
      throws IOException, InterruptedException {
    Files.deleteIfExists(model);
    return Run.of(
        work.file(split.folder() + "-kenlm.out"),
        lmplz(split, memory),
        Run.command(program("build_binary"), form, "/dev/stdin", model));
  }

  Path model(Split split) throws IOException, InterruptedException {
    training(split);
    return modelFile(split);
  }

  /** The counts and discounts, from unigrams up. */
  List<Order> orders(Split split) throws IOException, InterruptedException {
    List<Order> orders =
        STATISTICS
            .matcher(training(split).messages())
            .results()
            .map(
                line ->
                    new Order(
                        Long.parseLong(line.group(1)),
                        IntStream.of(2, 3, 4).mapToObj(line::group).map(Double::valueOf).toList()))
            .toList();
    if (orders.size() != ORDER) {
      throw new IOException("lmplz printed the statistics of " + orders.size() + " orders");
    }
    return orders;
  }

  private Path modelFile(Split split) {
    return work.file(split.folder() + ".probing");
  }
}
