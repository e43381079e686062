package dev.foreword.app.command.suggest;

import dev.foreword.app.command.Action;
import dev.foreword.app.option.MixedModels;
import dev.foreword.app.option.ModelOption;
import dev.foreword.app.option.PredictorOptions;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.DecodingOptions;
import dev.foreword.cli.ErrorMessages;
import dev.foreword.cli.Units;
import dev.foreword.evaluate.LmChallenge;
import dev.foreword.internal.input.decode.Decoding;
import dev.foreword.model.Model;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = {
      "Let Microsoft's LMChallenge evaluate a model.",
      "Answers its predict, train and clear requests on standard input."
    },
    footer = {
      "  foreword lmchallenge -m en.fwm < requests.tsv",
      "  lmc run 'foreword lmchallenge -m en.fwm' wc < held-out.txt | lmc stats"
    })
public final class LmChallengeCommand implements Action {
  @Mixin private ModelOption modelOption;
  @Mixin private PredictorOptions predictorOptions;
  @Mixin private DecodingOptions decoding;

  @Override
  public void run(Streams streams) throws IOException {
    try (Model model = modelOption.open();
        MixedModels mixed = predictorOptions.openMixed()) {
      LmChallenge protocol = LmChallenge.of(predictorOptions.predictor(model, mixed));
      AtomicLong skipped = new AtomicLong();
      // A bad byte must not end the session, or leave a request without its reply.
      Reader in =
          new Decoding(decoding.decoding().charset(), true)
              .reader(Streams.INPUT_NAME, streams.in(), skipped::set);
      LineAnswers.writeSequentially(in, protocol::answer, streams.out());
      ErrorMessages.unread(List.of(), skipped.get()).forEach(streams::printMessage);
      if (protocol.unknownRequests() > 0) {
        streams.printMessage(
            "Passed over %s: a request is predict, train or clear, with tabs between its fields."
                .formatted(Units.count(protocol.unknownRequests(), "line")));
      }
    }
  }
}
