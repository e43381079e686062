package dev.foreword.app.command.model;

import dev.foreword.app.command.suggest.ProfileOption;
import dev.foreword.app.output.table.Format;
import dev.foreword.app.output.table.Json;
import dev.foreword.app.output.table.Table;
import dev.foreword.cli.Units;
import dev.foreword.predict.Profile;
import dev.foreword.predict.ProfileInfo;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What {@code info} says about a profile. */
record ProfileDescription(ProfileInfo info) {
  static ProfileDescription of(Path file) {
    try (Profile profile = ProfileOption.openExisting(file)) {
      return new ProfileDescription(profile.info());
    }
  }

  void write(Format format, Writer out) throws IOException {
    switch (format) {
      case TABLE -> out.write(description());
      case JSON -> Json.write(Map.of("profile", document()), out);
      case TSV, CSV -> format.write(oneRow(), out);
    }
  }

  String description() {
    return """
        Learned         %s, %s
        Forgotten       %s
        Blocked         %s
        Allowed         %s
        Offensive words %s
        Profile size    %s
        Profile version %s
        """
        .formatted(
            Units.count(info.words(), "word"),
            Units.count(info.differentWords(), "different one"),
            Units.count(info.forgottenWords(), "word"),
            info.blocked().isEmpty() ? "none" : String.join(", ", info.blocked()),
            info.allowed().isEmpty() ? "none" : String.join(", ", info.allowed()),
            info.blocksOffensiveWords() ? "blocked" : "allowed",
            Units.size(info.bytes()),
            info.formatVersion());
  }

  Map<String, Object> document() {
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("words", info.words());
    facts.put("differentWords", info.differentWords());
    facts.put("forgottenWords", info.forgottenWords());
    facts.put("blocked", info.blocked());
    facts.put("allowed", info.allowed());
    facts.put("blocksOffensiveWords", info.blocksOffensiveWords());
    facts.put("bytes", info.bytes());
    facts.put("formatVersion", info.formatVersion());
    return facts;
  }

  private Table oneRow() {
    Map<String, Object> facts = document();
    facts.put("blocked", String.join(" ", info.blocked()));
    facts.put("allowed", String.join(" ", info.allowed()));
    return new Table(List.copyOf(facts.keySet()), List.of(new ArrayList<>(facts.values())));
  }
}
