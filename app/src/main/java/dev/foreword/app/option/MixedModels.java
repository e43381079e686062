package dev.foreword.app.option;

import dev.foreword.model.Model;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The models that {@code --with} names, open. */
public final class MixedModels implements AutoCloseable {
  static final String BUILT_IN = "builtin";

  private final List<String> sources;
  private final List<Model> models = new ArrayList<>();

  MixedModels(List<String> sources) {
    this.sources = List.copyOf(sources);
    try {
      for (int index = 0; index < sources.size(); index++) {
        models.add(open(index));
      }
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  public List<Model> models() {
    return models;
  }

  /** What to call them, without giving away their folders. */
  public List<String> names() {
    return sources.stream().map(source -> ModelOption.nameOf(fileOf(source))).toList();
  }

  /** Opens one of them anew. The caller closes it. */
  public Model open(int index) {
    return ModelOption.open(fileOf(sources.get(index)));
  }

  @Override
  public void close() {
    models.forEach(Model::close);
  }

  private static @Nullable Path fileOf(String source) {
    return source.equals(BUILT_IN) ? null : Path.of(source);
  }
}
