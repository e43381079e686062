package dev.foreword.bench.peer;

import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The KenLM programs in the folder that {@code KENLM_BIN} names. */
public final class KenLm {
  static final int ORDER = 5;

  /** A line of the statistics that {@code lmplz} prints. */
  private static final Pattern STATISTICS =
      Pattern.compile("(?m)^\\d+ (\\d+) D1=(\\S+) D2=(\\S+) D3\\+=(\\S+)$");

  /** What {@code lmplz} found for one n-gram length. */
  public record Order(long ngrams, List<Double> discounts) {}

  private final Workspace work;
  private final String folder = Workspace.setting("KENLM_BIN").orElse("");
  private final String memory = Workspace.setting("KENLM_MEMORY").orElse("1G");
  private final Map<CorpusSplit, ProcessRun> trainings = new EnumMap<>(CorpusSplit.class);

  public KenLm(Workspace work) {
    this.work = work;
  }

  /** Whether KenLM is there. If not, the report says so. */
  public boolean isPresent(Report report) {
    boolean present = !folder.isEmpty() && Files.isExecutable(program("lmplz"));
    report.note(
        present
            ? "KenLM: `lmplz -o %d -S %s` piped into `build_binary probing`, on clean tokens."
                .formatted(ORDER, memory)
            : "KenLM is absent: set `KENLM_BIN` to the folder with `lmplz` and `build_binary`.");
    return present;
  }

  public Path program(String name) {
    return Path.of(folder, name);
  }

  /** The command that writes the split's model to standard output, as ARPA. */
  public ProcessBuilder lmplz(CorpusSplit split) throws IOException, InterruptedException {
    return lmplz(split, memory);
  }

  private ProcessBuilder lmplz(CorpusSplit split, String memory)
      throws IOException, InterruptedException {
    return ProcessRun.command(
            program("lmplz"), "-o", ORDER, "-S", memory, "-T", work.file("lmplz-"))
        .redirectInput(work.tokens(split).toFile());
  }

  /** The command that scores the tokens, and prints in this much detail. */
  public ProcessBuilder query(String detail, Path model, Path tokens) {
    return ProcessRun.command(program("query"), "-v", detail, model).redirectInput(tokens.toFile());
  }

  /** Makes the model of {@code tenth/} in the compact form. */
  public Path trie() throws IOException, InterruptedException {
    Path trie = work.file("tenth.trie");
    train(CorpusSplit.TENTH, memory, "trie", trie);
    return trie;
  }

  /** The run that made the probing model, the form that KenLM builds fastest. */
  public ProcessRun training(CorpusSplit split) throws IOException, InterruptedException {
    ProcessRun run = trainings.get(split);
    if (run == null) {
      run = train(split, memory, "probing", modelFile(split));
      trainings.put(split, run);
    }
    return run;
  }

  /** Makes a model of this form, with this much sorting memory. */
  public ProcessRun train(CorpusSplit split, String memory, String form, Path model)
      throws IOException, InterruptedException {
    Files.deleteIfExists(model);
    return ProcessRun.of(
        work.file(split.folder() + "-kenlm.out"),
        lmplz(split, memory),
        ProcessRun.command(program("build_binary"), form, "/dev/stdin", model));
  }

  public Path model(CorpusSplit split) throws IOException, InterruptedException {
    training(split);
    return modelFile(split);
  }

  /** The counts and discounts, from unigrams up. */
  public List<Order> orders(CorpusSplit split) throws IOException, InterruptedException {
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

  private Path modelFile(CorpusSplit split) {
    return work.file(split.folder() + ".probing");
  }
}
