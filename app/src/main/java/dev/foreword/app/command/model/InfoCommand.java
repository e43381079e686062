package dev.foreword.app.command.model;

import dev.foreword.app.command.Action;
import dev.foreword.app.option.FormatOption;
import dev.foreword.app.option.ModelOption;
import dev.foreword.app.output.Streams;
import dev.foreword.app.output.table.Format;
import dev.foreword.app.output.table.Json;
import dev.foreword.app.output.table.Table;
import dev.foreword.cli.Units;
import dev.foreword.model.Model;
import dev.foreword.model.ModelInfo;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Check a model or a profile for damage, and describe it.",
    footer = {
      "  foreword info -m en.fwm",
      "  foreword info -m en.fwm --format json",
      "  foreword info --profile me.fwp"
    })
public final class InfoCommand implements Action {
  @Mixin private ModelOption modelOption;

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description = "Describe this profile, and a model only if -m names one.")
  private @Nullable Path profile;

  @Mixin private FormatOption format;

  @Override
  public void run(Streams streams) throws IOException {
    ProfileDescription profileDescription = profile == null ? null : ProfileDescription.of(profile);
    if (profileDescription != null && !modelOption.isGiven()) {
      profileDescription.write(format.chosen(), streams.out());
      return;
    }
    ModelInfo info;
    try (Model model = modelOption.open()) {
      model.verify();
      info = model.info();
    }
    Writer out = streams.out();
    switch (format.chosen()) {
      case TABLE -> {
        out.write(description(info) + "\n");
        Format.TABLE.write(orders(info), out);
        out.write(profileDescription == null ? "" : "\n" + profileDescription.description());
      }
      case JSON -> Json.write(document(info, profileDescription), out);
      case TSV, CSV -> format.chosen().write(orders(info), out);
    }
  }

  private static String description(ModelInfo info) {
    return """
        Order           %s
        Smoothing       %s
        Language        %s
        Text            %s
        Vocabulary      %s
        Trained on      %s
        Size            %s, for %s
        Neural part     %s
        Format version  %s
        """
        .formatted(
            info.order(),
            info.smoothing().label(),
            info.text().language(),
            info.text().tokens().label(),
            Units.count(info.words(), "word"),
            info.tokens() > 0 ? Units.count(info.tokens(), "token") : "not recorded",
            Units.size(info.bytes()),
            Units.count(info.ngrams(), "n-gram"),
            info.neural().map(InfoCommand::description).orElse("none"),
            info.formatVersion());
  }

  private static String description(ModelInfo.Neural neural) {
    return "%s, for %s and %s"
        .formatted(
            Units.size(neural.bytes()),
            Units.count(neural.weights(), "weight"),
            Units.count(neural.tokens(), "token"));
  }

  private static Map<String, Object> document(
      ModelInfo info, @Nullable ProfileDescription profileDescription) {
    Map<String, Object> facts = document(info);
    if (profileDescription != null) {
      facts.put("profile", profileDescription.document());
    }
    return facts;
  }

  public static Map<String, Object> document(ModelInfo info) {
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("order", info.order());
    facts.put("smoothing", info.smoothing().label());
    facts.put("language", info.text().language());
    facts.put("text", info.text().tokens().label());
    facts.put("words", info.words());
    facts.put("tokens", info.tokens());
    facts.put("ngrams", info.ngrams());
    facts.put("bytes", info.bytes());
    facts.put("formatVersion", info.formatVersion());
    info.neural().ifPresent(neural -> facts.put("neural", document(neural)));
    facts.put("orders", orders(info));
    return facts;
  }

  private static Map<String, Object> document(ModelInfo.Neural neural) {
    return new TreeMap<>(
        Map.of("tokens", neural.tokens(), "weights", neural.weights(), "bytes", neural.bytes()));
  }

  private static Table orders(ModelInfo info) {
    boolean discounted = info.orders().stream().noneMatch(order -> order.discounts().isEmpty());
    List<String> columns = new ArrayList<>(List.of("n", "ngrams", "bytes"));
    if (discounted) {
      columns.addAll(List.of("discount1", "discount2", "discount3", "fallback"));
    }
    List<List<Object>> rows = new ArrayList<>();
    for (ModelInfo.Order order : info.orders()) {
      List<Object> row = new ArrayList<>(List.of(order.n(), order.ngrams(), order.bytes()));
      if (discounted) {
        order.discounts().forEach(discount -> row.add(Table.rounded(discount, 6)));
        row.add(order.fallbackDiscounts());
      }
      rows.add(row);
    }
    return new Table(columns, rows);
  }
}
