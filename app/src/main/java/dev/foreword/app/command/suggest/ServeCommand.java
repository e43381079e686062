package dev.foreword.app.command.suggest;

import dev.foreword.app.command.Action;
import dev.foreword.app.command.StopSignal;
import dev.foreword.app.command.model.InfoCommand;
import dev.foreword.app.option.MixedModels;
import dev.foreword.app.option.ModelOption;
import dev.foreword.app.option.PredictorOptions;
import dev.foreword.app.output.Streams;
import dev.foreword.app.server.Api;
import dev.foreword.app.server.ModelHealth;
import dev.foreword.app.server.ServerSettings;
import dev.foreword.app.server.WebServer;
import dev.foreword.cli.Converters;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Profile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Serve the writing page and the HTTP API.",
      "Prints the page's address, and runs until Ctrl-C."
    },
    footer = {
      "  foreword serve --profile me.profile",
      "  foreword serve -m en.fwm --port 9000 --allow-origin http://localhost:3000"
    })
public final class ServeCommand implements Action {
  @Mixin private ModelOption modelOption;
  @Mixin private ServerOptions serverOptions;
  @Mixin private PredictorOptions predictorOptions;

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      converter = Converters.OutputFile.class,
      description = "Learn from the page into this profile, and suggest from it.")
  private @Nullable Path profileFile;

  @Override
  public void run(Streams streams) throws IOException {
    try (StopSignal stop = new StopSignal();
        Model model = modelOption.open();
        MixedModels mixed = predictorOptions.openMixed();
        Profile profile = profileFile == null ? null : Profile.open(profileFile)) {
      Predictor predictor = predictorOptions.predictor(model, mixed);
      if (profile != null) {
        predictor = predictor.withProfile(profile);
      }
      Api api = new Api(predictor, profile, modelInfo(model, mixed), health(model, mixed));
      ServerSettings settings = serverOptions.settings(profileFile);
      try (WebServer server =
          new WebServer(api, settings, line -> streams.printMessage("foreword: " + line))) {
        stop.listen();
        boolean generated = settings.token() != null && !serverOptions.hasOwnToken();
        streams
            .out()
            .write(server.address() + (generated ? "#token=" + settings.token() : "") + "\n");
        streams.out().flush();
        api.warmUp();
        stop.await();
      }
    }
  }

  private BooleanSupplier health(Model model, MixedModels mixed) {
    List<BooleanSupplier> checks =
        new ArrayList<>(List.of(ModelHealth.of(model, modelOption::open)));
    for (int i = 0; i < mixed.models().size(); i++) {
      int index = i;
      checks.add(ModelHealth.of(mixed.models().get(index), () -> mixed.open(index)));
    }
    return () -> checks.stream().allMatch(BooleanSupplier::getAsBoolean);
  }

  /** The facts are those of the first model, under a name that lists all. */
  private Map<String, Object> modelInfo(Model model, MixedModels mixed) {
    List<String> names = new ArrayList<>(List.of(modelOption.name()));
    names.addAll(mixed.names());
    Map<String, Object> modelInfo = new LinkedHashMap<>(Map.of("name", String.join(" + ", names)));
    modelInfo.putAll(InfoCommand.document(model.info()));
    return modelInfo;
  }
}
