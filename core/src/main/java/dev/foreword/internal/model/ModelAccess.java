package dev.foreword.internal.model;

import dev.foreword.model.Model;
import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives Foreword's own code the internals of a {@link Model}, which its public methods must not
 * show. The model class registers itself, as the JDK's classes do with its {@code SharedSecrets}.
 */
public abstract class ModelAccess {
  private static volatile @Nullable ModelAccess instance;

  protected abstract ModelFile fileOf(Model model);

  protected abstract List<Path> pathsOf(Model model);

  protected abstract Model modelOf(ModelFile file);

  public static void register(ModelAccess access) {
    instance = access;
  }

  /** The model's stored form. It throws if the model is closed or its file was overwritten. */
  public static ModelFile file(Model model) {
    return instance().fileOf(model);
  }

  /** The files that the model was opened from, whose permissions its copies must not exceed. */
  public static List<Path> paths(Model model) {
    return instance().pathsOf(model);
  }

  public static Model wrap(ModelFile file) {
    try {
      MethodHandles.lookup().ensureInitialized(Model.class);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Model is public", e);
    }
    return instance().modelOf(file);
  }

  private static ModelAccess instance() {
    return Objects.requireNonNull(instance);
  }
}
