package dev.foreword.app.command.model;

import dev.foreword.app.command.StopSignal;
import dev.foreword.app.output.ProgressBar;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.Units;
import dev.foreword.evaluate.Estimate;
import dev.foreword.model.ModelInfo;
import dev.foreword.neural.Checkpoint;
import dev.foreword.neural.NeuralTrainer;
import dev.foreword.neural.NeuralTraining;
import dev.foreword.neural.Supervisor;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;

/** Reports the training of a neural part, and lets Ctrl-C end it with a usable model. */
final class NeuralProgress implements Supervisor {
  private final Streams streams;
  private final ProgressBar bar;
  private final StopSignal stop;
  private boolean stopping;

  NeuralProgress(Streams streams, ProgressBar bar, StopSignal stop) {
    this.streams = streams;
    this.bar = bar;
    this.stop = stop;
  }

  ModelInfo train(Trainer ngrams, Duration time, Corpus corpus, Path model) {
    NeuralTraining training = NeuralTrainer.of(ngrams, time).supervisor(this).train(corpus, model);
    report(training);
    return training.model();
  }

  @Override
  public void started() {
    stop.listen();
    printMessage("The n-grams are done. From here on, Ctrl-C keeps what has been learned.");
  }

  @Override
  public boolean delaysShutdown() {
    return true;
  }

  @Override
  public void checked(Checkpoint checkpoint) {
    Duration time = checkpoint.elapsed();
    printMessage(
        String.format(
            Locale.ROOT,
            "%3d:%02d  held-out loss %.3f after %s (%.2f of the text)",
            time.toMinutes(),
            time.toSecondsPart(),
            checkpoint.heldOutLoss(),
            Units.count(checkpoint.tokens(), "token"),
            checkpoint.passes()));
  }

  @Override
  public boolean wantsStop() {
    if (!stopping && stop.isReceived()) {
      stopping = true;
      printMessage("Stopping: finishing the model with the best weights so far.");
    }
    return stopping;
  }

  private void report(NeuralTraining training) {
    String gain = training.gain().map(NeuralProgress::points).orElse("");
    String leftOut = "Left the neural part out: ";
    printMessage(
        switch (training.outcome()) {
          case KEPT ->
              "The neural part (%s) adds %s on held-out lines."
                  .formatted(Units.size(training.model().neural().orElseThrow().bytes()), gain);
          case NO_GAIN ->
              leftOut + "it does not clearly help on held-out lines, where it adds " + gain + ".";
          case TOO_LITTLE_TEXT ->
              leftOut + "the text needs some hundreds of different lines to hold any out.";
          case NO_ROOM -> leftOut + "--max-size leaves no room for it.";
          case STOPPED -> leftOut + "its training had not begun.";
          case NO_TIME -> leftOut + "there was no time to train it; give --neural more.";
        });
    if (training.displacedNgrams() > 0) {
      printMessage(
          "It takes the room of %s under --max-size; the gain is over a model that has them."
              .formatted(Units.count(training.displacedNgrams(), "n-gram")));
    }
  }

  private static String points(Estimate gain) {
    return String.format(
        Locale.ROOT, "%.1f points of top-3 (%.1f to %.1f)", gain.value(), gain.low(), gain.high());
  }

  private void printMessage(String line) {
    bar.clear();
    streams.printMessage(line);
  }
}
