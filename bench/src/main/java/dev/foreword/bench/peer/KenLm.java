package dev.foreword.bench.peer;

import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Texts;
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

  private static final Pattern ARPA_COUNT = Pattern.compile("(?m)^ngram \\d+=(\\d+)$");

  /** The options of {@code build_binary} for 8-bit values and compressed pointers. */
  public static final String QUANTISED_TRIE = "-q 8 -b 8 -a 22 trie";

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
            ? "KenLM: `lmplz -o %d -S %s`, on clean tokens.".formatted(ORDER, memory)
            : "KenLM is absent: set `KENLM_BIN` to the folder with `lmplz` and `build_binary`.");
    return present;
  }

  private Path program(String name) {
    return Path.of(folder, name);
  }

  /** Runs {@code lmplz} alone. Its ARPA file is kept for {@link #arpa}, also in later runs. */
  public ProcessRun estimate(CorpusSplit split) throws IOException, InterruptedException {
    Files.deleteIfExists(checksumFile(split));
    Files.deleteIfExists(arpaFile(split));
    ProcessRun run = ProcessRun.of(arpaFile(split), lmplz(split, memory));
    Files.writeString(checksumFile(split), work.tokensChecksum(split));
    return run;
  }

  /** The split's model as ARPA. It is estimated only if no run has done so on the same tokens. */
  public Path arpa(CorpusSplit split) throws IOException, InterruptedException {
    boolean isCurrent =
        Files.exists(arpaFile(split))
            && Files.exists(checksumFile(split))
            && Files.readString(checksumFile(split)).equals(work.tokensChecksum(split));
    return isCurrent ? arpaFile(split) : estimate(split).output();
  }

  /** The number of n-grams of all orders, from the ARPA file's header. */
  public long ngrams(CorpusSplit split) throws IOException, InterruptedException {
    return ARPA_COUNT
        .matcher(Texts.start(arpa(split), 1000))
        .results()
        .mapToLong(line -> Long.parseLong(line.group(1)))
        .sum();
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

  /** The command that converts an ARPA file. The form is a data structure after its options. */
  public ProcessBuilder buildBinary(String form, Object arpa, Path model) {
    ProcessBuilder command = ProcessRun.command(program("build_binary"));
    command.command().addAll(List.of(form.split(" ", -1)));
    command.command().addAll(List.of(arpa.toString(), model.toString()));
    return command;
  }

  /** Converts the split's ARPA file to this form. */
  public Path convert(CorpusSplit split, String form) throws IOException, InterruptedException {
    Path model = work.file(split.folder() + "." + form.replaceAll("\\W", ""));
    ProcessRun.of(work.file("convert.out"), buildBinary(form, arpa(split), model));
    return model;
  }

  /** The run that made the probing model, the form that KenLM builds fastest. */
  public ProcessRun training(CorpusSplit split) throws IOException, InterruptedException {
    ProcessRun run = trainings.get(split);
    if (run == null) {
      run = train(split, memory, modelFile(split));
      trainings.put(split, run);
    }
    return run;
  }

  /** Pipes {@code lmplz}, with this much sorting memory, into {@code build_binary probing}. */
  public ProcessRun train(CorpusSplit split, String memory, Path model)
      throws IOException, InterruptedException {
    Files.deleteIfExists(model);
    return ProcessRun.of(
        work.file(split.folder() + "-kenlm.out"),
        lmplz(split, memory),
        buildBinary("probing", "/dev/stdin", model));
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

  private Path arpaFile(CorpusSplit split) {
    return work.file(split.folder() + ".arpa");
  }

  private Path checksumFile(CorpusSplit split) {
    return work.file(split.folder() + ".arpa.tokens-crc");
  }

  private Path modelFile(CorpusSplit split) {
    return work.file(split.folder() + ".probing");
  }
}
