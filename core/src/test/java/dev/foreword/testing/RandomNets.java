package dev.foreword.testing;

import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.lstm.NetShape;
import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.lstm.QuantizedMatrix;
import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.internal.model.ExtensionSections;
import dev.foreword.internal.write.ExtensionWriter;
import dev.foreword.model.Model;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Untrained nets, whose answers depend on all that they have read. */
public final class RandomNets {
  private static final NetShape SHAPE = new NetShape(8, 12);

  private RandomNets() {}

  public static Net over(List<String> keys) {
    Random random = new Random(1);
    NetVocabulary lexicon = new NetVocabulary(keys);
    float[] logPriors = new float[lexicon.rows()];
    for (int row = 0; row < logPriors.length; row++) {
      double prior =
          row < NetVocabulary.FIRST_KEY ? 1e-9 : 1.0 / (row - NetVocabulary.FIRST_KEY + 2);
      logPriors[row] = (float) Math.log(lexicon.isWord(row) ? prior : 0);
    }
    int gates = NetShape.GATES * SHAPE.cells();
    return new Net(
        SHAPE,
        lexicon,
        logPriors,
        new Net.Weights(
            rows(random, lexicon.rows(), SHAPE.width(), 0),
            rows(random, SymbolSink.CASES, SHAPE.width(), 0),
            rows(random, SHAPE.width(), gates, 0),
            rows(random, SHAPE.width(), gates, 0),
            rows(random, 1, gates, 1),
            rows(random, SHAPE.width(), SHAPE.cells(), 0)));
  }

  /** Writes a model of the text, with a net over all its words. */
  public static Path model(String text, Path file) throws IOException {
    byte[] ngrams = Models.bytes(text);
    Model model = Models.open(ngrams);
    Files.write(file, ngrams);
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      new ExtensionWriter(new ExtensionSections(Map.of(), over(Models.words(model))))
          .appendTo(channel);
    }
    return file;
  }

  private static QuantizedMatrix rows(Random random, int count, int columns, double mean) {
    float[][] rows = new float[count][columns];
    for (float[] row : rows) {
      for (int i = 0; i < columns; i++) {
        row[i] = (float) (mean + 0.4 * random.nextGaussian());
      }
    }
    return QuantizedMatrix.of(rows);
  }
}
