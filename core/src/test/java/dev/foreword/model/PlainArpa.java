package dev.foreword.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.token.Term;
import dev.foreword.text.Corpus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An ARPA model in hash maps, scored the slow and obvious way. */
final class PlainArpa {
  final int order;
  final Map<List<String>, Double> probabilities = new LinkedHashMap<>();
  final Map<List<String>, Double> backoffs = new LinkedHashMap<>();

  private PlainArpa(int order) {
    this.order = order;
  }

  /** As strict as KenLM: comments alone before the counts, tabs, and true counts. */
  static PlainArpa parse(String text) {
    List<String> lines =
        text.lines().dropWhile(line -> line.startsWith("#")).filter(l -> !l.isEmpty()).toList();
    assertThat(lines).startsWith("\\data\\").endsWith("\\end\\");
    List<String> counts = lines.stream().skip(1).takeWhile(l -> l.startsWith("ngram ")).toList();
    PlainArpa arpa = new PlainArpa(counts.size());
    int at = 1 + counts.size();
    for (int n = 1; n <= arpa.order; n++) {
      assertThat(lines.get(at++)).isEqualTo("\\" + n + "-grams:");
      int end = at + Integer.parseInt(counts.get(n - 1).replace("ngram " + n + "=", ""));
      for (; at < end; at++) {
        String[] fields = lines.get(at).split("\t", -1);
        List<String> ngram = List.of(fields[1].split(" ", -1));
        assertThat(ngram.size()).isEqualTo(n);
        assertThat(arpa.probabilities.put(ngram, Double.valueOf(fields[0]))).isNull();
        if (fields.length > 2) {
          arpa.backoffs.put(ngram, Double.valueOf(fields[2]));
        }
      }
    }
    assertThat(at).isEqualTo(lines.size() - 1);
    return arpa;
  }

  /** Random numbers on random n-grams, so that many prefixes and suffixes are missing. */
  static PlainArpa random(Random random, int order, int words, int perOrder) {
    PlainArpa arpa = new PlainArpa(order);
    List<String> tokens = new ArrayList<>(List.of("<unk>", "<s>", "</s>"));
    IntStream.range(0, words).forEach(i -> tokens.add(word(i)));
    tokens.forEach(token -> arpa.put(List.of(token), random));
    for (int n = 2; n <= order; n++) {
      for (int i = 0; i < perOrder; i++) {
        List<String> ngram = new ArrayList<>();
        while (ngram.size() < n) {
          ngram.add(tokens.get((int) (Math.pow(random.nextDouble(), 2) * tokens.size())));
        }
        arpa.put(ngram, random);
      }
    }
    return arpa;
  }

  static String word(int number) {
    return "w"
        + (char) ('a' + number % 26)
        + (char) ('a' + number / 26 % 26)
        + (char) ('a' + number / 676);
  }

  static String exported(Model model) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Arpa.create().export(model, out);
    return out.toString(UTF_8);
  }

  static Model imported(Arpa settings, String text, Path folder) throws IOException {
    Path model = Files.createTempFile(folder, "imported", ".fwm");
    settings.importModel(Corpus.ofText(text), model);
    return Model.open(model);
  }

  private void put(List<String> ngram, Random random) {
    probabilities.put(ngram, -1 - 2 * random.nextDouble());
    if (ngram.size() < order && random.nextInt(4) > 0) {
      backoffs.put(ngram, 0.2 - random.nextDouble());
    }
  }

  String text() {
    StringBuilder counts = new StringBuilder("\\data\\\n");
    StringBuilder sections = new StringBuilder();
    var byLength = probabilities.keySet().stream().collect(Collectors.groupingBy(List::size));
    for (int n = 1; n <= order; n++) {
      counts.append("ngram " + n + "=" + byLength.get(n).size() + "\n");
      sections.append("\n\\" + n + "-grams:\n");
      for (List<String> ngram : byLength.get(n)) {
        sections.append(probabilities.get(ngram)).append('\t').append(String.join(" ", ngram));
        sections.append(backoffs.containsKey(ngram) ? "\t" + backoffs.get(ngram) + "\n" : "\n");
      }
    }
    return counts + sections.toString() + "\n\\end\\\n";
  }

  double logProbability(List<String> ngram) {
    Double listed = probabilities.get(ngram);
    return listed != null
        ? listed
        : backoffs.getOrDefault(ngram.subList(0, ngram.size() - 1), 0.0)
            + logProbability(ngram.subList(1, ngram.size()));
  }

  /** The model's answer for an n-gram of tokens. */
  static double logProbability(Model model, List<String> ngram) {
    ModelFile file = ModelAccess.file(model);
    int[] ids =
        ngram.stream()
            .mapToInt(t -> t.matches("</?s>") ? Term.BOUNDARY : file.vocabulary().idOfToken(t))
            .toArray();
    return Math.log10(file.match(ids, 0, ids.length - 1).probability(ids[ids.length - 1]));
  }

  /** Compares every n-gram that a sentence can hold, its suffixes, and its words as a context. */
  void assertSameScores(Model model, double tolerance) {
    List<String> tokens =
        probabilities.keySet().stream().filter(k -> k.size() == 1).map(k -> k.get(0)).toList();
    Random random = new Random(1);
    for (List<String> listed : probabilities.keySet()) {
      List<String> longer = new ArrayList<>(listed);
      longer.add(tokens.get(random.nextInt(tokens.size())));
      for (List<String> whole : List.of(listed, longer)) {
        for (int start = Math.max(0, whole.size() - order); start < whole.size(); start++) {
          List<String> ngram = whole.subList(start, whole.size());
          if (fitsInSentence(ngram)) {
            assertThat(logProbability(model, ngram))
                .as("%s", ngram)
                .isCloseTo(logProbability(ngram), within(tolerance));
          }
        }
      }
    }
  }

  static boolean fitsInSentence(List<String> ngram) {
    int last = ngram.size() - 1;
    return ngram.lastIndexOf("<s>") < Math.min(1, last) && !ngram.subList(0, last).contains("</s>");
  }
}
