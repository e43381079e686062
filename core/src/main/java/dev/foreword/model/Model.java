package dev.foreword.model;

import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.ModelFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A language model, read in place from its memory-mapped file. Opening reads little but the
 * unigrams, and one model serves any number of threads.
 *
 * <p>To replace the file while it is in use, rename a new one over it, as the trainer does. If it
 * is overwritten in place, queries throw.
 */
public final class Model implements AutoCloseable {
  static {
    ModelAccess.register(
        new ModelAccess() {
          @Override
          protected ModelFile fileOf(Model model) {
            return model.file();
          }

          @Override
          protected List<Path> pathsOf(Model model) {
            return model.sources;
          }

          @Override
          protected Model modelOf(ModelFile file) {
            return new Model(file, List.of());
          }
        });
  }

  private final ModelInfo info;
  private final List<Path> sources;
  private volatile @Nullable ModelFile file;

  private Model(ModelFile file, List<Path> sources) {
    this.file = file;
    this.sources = sources;
    this.info = file.info();
  }

  /**
   * Opens a model file.
   *
   * @throws dev.foreword.ForewordException if it is missing, no model, damaged or too new
   */
  public static Model open(Path path) {
    return new Model(ModelFile.map(path, 0, -1), List.of(path));
  }

  /** Opens a model that lies uncompressed inside a larger file, such as a jar. */
  public static Model open(Path path, long offset, long length) {
    return new Model(ModelFile.map(path, offset, length), List.of(path));
  }

  /** Opens the bytes of a model file, which must not change afterwards. Errors use the name. */
  public static Model of(String name, ByteBuffer bytes) {
    return new Model(ModelFile.wrap(name, bytes), List.of());
  }

  public ModelInfo info() {
    return info;
  }

  /**
   * Checks the whole file now. Without this, each part is checked when a query first needs it.
   *
   * @throws DamagedModelException if any byte has changed
   */
  public void verify() {
    file().verify();
  }

  private ModelFile file() {
    ModelFile open = file;
    if (open == null) {
      throw new IllegalStateException("The model is closed.");
    }
    open.requireUnchanged();
    return open;
  }

  /**
   * Lets go of the file. Running queries finish, and later ones throw {@link
   * IllegalStateException}. The garbage collector ends the mapping, since Java 17 has no safe way
   * to do that sooner.
   */
  @Override
  public void close() {
    file = null;
  }
}
