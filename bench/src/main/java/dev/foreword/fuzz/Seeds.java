package dev.foreword.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.lstm.NetShape;
import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.lstm.QuantizedMatrix;
import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.internal.model.ExtensionSections;
import dev.foreword.internal.write.ExtensionWriter;
import dev.foreword.model.Arpa;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.predict.Profile;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Small valid inputs for the fuzzer to start from. Each method may write one file. */
final class Seeds {
  static final String TEXT =
      """
      Dr. Oak saw the owl, and the owl saw a mouse. "Isn't it 3.50?" she said… :)
      The well-known café is at http://a.example/x?y=1 or jo@b.example &amp; @jo #owls 👩‍🚀
      Die 3. Straße, EU:n, ёлка. the owl saw the café a b c d e f g h i j k l m n o p q r
      """;

  private Seeds() {}

  static byte[] model(Trainer trainer, Path file) throws IOException {
    trainer.train(Corpus.ofText(TEXT), file);
    return Files.readAllBytes(file);
  }

  static List<byte[]> models(Path file) throws IOException {
    Trainer trainer = Trainer.create().order(3);
    return List.of(
        model(trainer.order(5), file),
        model(trainer.smoothing(Smoothing.MLE), file),
        model(trainer.maxSize(1_900), file),
        imported(file),
        withNet(model(trainer, file), file));
  }

  private static byte[] imported(Path file) throws IOException {
    Arpa.create().importModel(Corpus.ofText(new String(arpas(file).get(1), UTF_8)), file);
    return Files.readAllBytes(file);
  }

  private static byte[] withNet(byte[] model, Path file) throws IOException {
    NetShape shape = new NetShape(4, 4);
    NetVocabulary lexicon = new NetVocabulary(List.of("the", "owl", ","));
    Net.Weights weights =
        new Net.Weights(
            ones(lexicon.rows(), 4),
            ones(SymbolSink.CASES, 4),
            ones(4, shape.gates()),
            ones(4, shape.gates()),
            ones(1, shape.gates()),
            ones(4, 4));
    Files.write(file, model);
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      Net net = new Net(shape, lexicon, new float[lexicon.rows()], weights);
      new ExtensionWriter(new ExtensionSections(Map.of("typed", 1f), net)).appendTo(channel);
    }
    return Files.readAllBytes(file);
  }

  private static QuantizedMatrix ones(int count, int columns) {
    float[][] rows = new float[count][columns];
    Arrays.stream(rows).forEach(row -> Arrays.fill(row, 1));
    return QuantizedMatrix.of(rows);
  }

  static List<byte[]> arpas(Path file) throws IOException {
    ByteArrayOutputStream exported = new ByteArrayOutputStream();
    byte[] model = model(Trainer.create().order(3), file);
    Arpa.create().export(Model.of("seed", ByteBuffer.wrap(model)), exported);
    String foreign =
        """
        \\data\\
        ngram 1=6
        ngram 2=2

        \\1-grams:
        -99 <s> -0.5
        -1 </s>
        -1 <UNK>
        -0.7 May -0.2
        -0.6 may -0.1
        -0.9 the

        \\2-grams:
        -0.2 <s> May
        -0.3 may the

        \\end\\
        """;
    return List.of(exported.toByteArray(), foreign.getBytes(UTF_8));
  }

  static List<byte[]> profiles(Path file) throws IOException {
    try (Profile profile = Profile.open(file)) {
      profile.learn(TEXT);
      profile.forget(List.of("mouse"));
      profile.block(List.of("café"));
      profile.learn("The owl saw Ingrid.");
    }
    return List.of(Files.readAllBytes(file));
  }
}
