package dev.foreword.predict;

import dev.foreword.internal.filter.CachedFilter;
import dev.foreword.internal.profile.WordRules;
import dev.foreword.internal.rank.ModelSource;
import dev.foreword.internal.rank.RankerModel;
import dev.foreword.internal.token.CaseFolding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A predictor's models, each behind the filter that a user's rules give in its language. */
final class ModelSources {
  final List<ModelSource> sources = new ArrayList<>();

  /** Allows what any model's filter does. The mixture then asks those that the text is like. */
  final Predicate<String> anyFilter;

  /** Tells which spellings are one word: that of the first model that folds case, if any does. */
  final CaseFolding folding;

  private final WordRules rules;

  ModelSources(List<RankerModel> models, boolean adapts, Blocklist blocklist, WordRules rules) {
    this.rules = rules;
    String first = language(models.get(0));
    Predicate<String> any = filter(blocklist, rules);
    Predicate<String> firstFilter = any;
    for (RankerModel model : models) {
      Predicate<String> filter = firstFilter;
      if (!language(model).equals(first)) {
        filter = filter(blocklist.forLanguage(language(model)), rules);
        any = any.or(filter);
      }
      sources.add(new ModelSource(model, adapts, filter));
    }
    anyFilter = any;
    CaseFolding shared = sources.get(0).folding();
    for (ModelSource source : sources) {
      if (!shared.foldsCase() && source.folding().foldsCase()) {
        shared = source.folding();
      }
    }
    folding = shared;
  }

  @SuppressWarnings("ReferenceEquality") // any change makes new rules
  boolean follows(WordRules current) {
    return rules == current;
  }

  private static Predicate<String> filter(Blocklist blocklist, WordRules rules) {
    return new CachedFilter(new WordFilter(blocklist, rules));
  }

  private static String language(RankerModel model) {
    return model.model().info().text().language();
  }
}
