package dev.foreword.neural.internal.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foreword.internal.lstm.NetRunner;
import dev.foreword.internal.lstm.NetShape;
import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.lstm.NextWordDistribution;
import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.internal.lstm.Vectors;
import dev.foreword.internal.token.Language;
import dev.foreword.neural.internal.blas.Matrix;
import dev.foreword.neural.internal.optimizer.AdagradEmbeddings;
import dev.foreword.neural.internal.optimizer.MuonMatrix;
import dev.foreword.text.TextSettings;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The arithmetic written by hand, against finite differences and against the one for queries. */
class ForwardBackwardPassTest {
  private static final NetVocabulary VOCABULARY =
      new NetVocabulary(List.of("the", ",", "owl", "saw", "a", "mouse", "and", "flew"));
  private static final String TEXT =
      "The owl saw a MOUSE, and flew\nA mouse saw Ingrid hunting\nthe owl, the owl and 5 more\n";
  private static final float STEP = 0.01f;

  private final float[] logPriors = logPriors();
  private final Parameters parameters =
      new Parameters(new NetShape(8, 12), VOCABULARY.rows(), new SplittableRandom(1));
  private final SymbolSink sink =
      new SymbolSink(VOCABULARY, Language.of("en"), TextSettings.Tokens.ALL);

  @BeforeAll
  static void loadEngine() {
    Matrix.loadOpenBlas();
  }

  @ParameterizedTest
  @CsvSource({"1000, 0", "6, 0", "1000, 0.3"})
  void gradientsAgreeWithFiniteDifferences(int sampled, float dropout) {
    trainBriefly();
    Batch batch = new Batch(3, 11);
    ForwardBackwardPass.Backpropagation pass =
        new ForwardBackwardPass(parameters, batch, new NegativeSample(logPriors, sampled))
        .new Backpropagation();
    List<String> texts = List.of(TEXT, "owl and owl\n" + TEXT, "a\na\n" + TEXT);
    var next = texts.iterator();
    batch.advance(() -> symbols(next.next()));
    DoubleSupplier loss = () -> pass.computeGradients(dropout, new SplittableRandom(2)).nats();
    assertThat(loss.getAsDouble()).isPositive();
    List<AdagradEmbeddings> tables = List.of(parameters.words, parameters.cases, parameters.bias);
    List<MuonMatrix> matrices =
        List.of(parameters.input, parameters.recurrent, parameters.projection);
    List<float[][]> ofTables = tables.stream().map(ForwardBackwardPassTest::gradients).toList();
    List<float[][]> ofMatrices = matrices.stream().map(each -> each.gradient().toRows()).toList();

    for (int i = 0; i < tables.size(); i++) {
      assertGradients(tables.get(i).rows, ofTables.get(i), () -> {}, loss);
    }
    for (int i = 0; i < matrices.size(); i++) {
      Matrix matrix = matrices.get(i).weights;
      float[][] rows = matrix.toRows();
      Runnable store =
          () -> {
            for (int row = 0; row < rows.length; row++) {
              matrix.write(row, rows[row]);
            }
          };
      assertGradients(rows, ofMatrices.get(i), store, loss);
    }
  }

  private static void assertGradients(
      float[][] weights, float[][] gradients, Runnable store, DoubleSupplier loss) {
    double steepest = 0;
    for (int row = 0; row < weights.length; row++) {
      for (int i = row % 3; i < weights[row].length; i += 3) {
        float weight = weights[row][i];
        double slope = 0;
        for (int sign : new int[] {1, -1, 0}) {
          weights[row][i] = weight + sign * STEP;
          store.run();
          slope += sign == 0 ? 0 : sign * loss.getAsDouble() / (2 * STEP);
        }
        assertThat((double) gradients[row][i])
            .isCloseTo(slope, within(0.005 + 0.02 * Math.abs(slope)));
        steepest = Math.max(steepest, Math.abs(slope));
      }
    }
    assertThat(steepest).isGreaterThan(0.1);
  }

  @Test
  void queriesSeeWhatTheTrainerSaw() {
    trainBriefly();
    NetRunner reader =
        new NetRunner(parameters.quantize(VOCABULARY, logPriors), TextSettings.of("en"));
    // Short batches, so that the state is carried from one to the next.
    Batch batch = new Batch(1, 4);
    ForwardBackwardPass pass =
        new ForwardBackwardPass(parameters, batch, new NegativeSample(logPriors, 4));
    float[][] outputs = new float[symbols(TEXT).length + batch.steps][];
    for (int at = 0; at + batch.steps <= outputs.length; at += batch.steps) {
      batch.advance(() -> symbols(TEXT));
      System.arraycopy(
          pass.forward(0, new SplittableRandom(1)).toRows(), 0, outputs, at, batch.steps);
    }

    double largestLift = 0;
    for (int end = 0; end < TEXT.length(); end++) {
      if (end == 0 || Character.isWhitespace(TEXT.charAt(end - 1))) {
        float[] output = outputs[symbols(TEXT.substring(0, end)).length - 1];
        double[] scores = new double[VOCABULARY.rows()];
        Arrays.setAll(
            scores, row -> logPriors[row] + Vectors.dot(output, parameters.words.rows[row]));
        double logSum = Math.log(Arrays.stream(scores).map(Math::exp).sum());
        NextWordDistribution distribution = reader.after(reader.symbols(TEXT, end));
        for (int row = 0; row < scores.length; row++) {
          if (VOCABULARY.isWord(row)) {
            // The weights were rounded to a byte.
            assertThat(distribution.logProbability(row))
                .isCloseTo(scores[row] - logSum, within(0.08));
            largestLift = Math.max(largestLift, distribution.logLift(row));
          }
        }
      }
    }
    assertThat(largestLift).isGreaterThan(2);
  }

  @Test
  void theNegativeSampleIsUnbiased() {
    NegativeSample sample = new NegativeSample(logPriors, 20);
    SplittableRandom random = new SplittableRandom(1);
    double[] masses = new double[logPriors.length];
    for (int draw = 0; draw < 20_000; draw++) {
      sample.draw(random);
      for (int column = 0; column < sample.rows.length; column++) {
        masses[sample.rows[column]] += Math.exp(sample.offsets[column]) / 20_000;
      }
    }
    for (int row = 0; row < masses.length; row++) {
      double prior = Math.exp(logPriors[row]);
      assertThat(masses[row]).isCloseTo(prior, within(0.1 * prior));
    }
  }

  /** So that no weight is still zero, and no gradient is tiny for that reason. */
  private void trainBriefly() {
    Batch batch = new Batch(2, 9);
    ForwardBackwardPass.Backpropagation pass =
        new ForwardBackwardPass(parameters, batch, new NegativeSample(logPriors, 1000))
        .new Backpropagation();
    for (int step = 0; step < 25; step++) {
      batch.advance(() -> symbols(TEXT));
      pass.computeGradients(0, new SplittableRandom(step));
      parameters.optimizerTasks(1, 2).forEach(Runnable::run);
    }
    List.of(parameters.input, parameters.recurrent, parameters.projection)
        .forEach(each -> each.gradient().clear());
  }

  private int[] symbols(String text) {
    return sink.read(text.toCharArray(), text.length());
  }

  private static float[][] gradients(AdagradEmbeddings table) {
    float[][] copy = new float[table.rows.length][];
    Arrays.setAll(copy, row -> table.gradient(row).clone());
    return copy;
  }

  private static float[] logPriors() {
    float[] logPriors = new float[VOCABULARY.rows()];
    for (int row = 0; row < logPriors.length; row++) {
      double prior = row < NetVocabulary.FIRST_KEY ? 0.002 : 0.1;
      logPriors[row] = (float) Math.log(VOCABULARY.isWord(row) ? prior : 0);
    }
    return logPriors;
  }
}
