package dev.foreword.app.server;

import dev.foreword.ForewordException;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.model.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Tells whether a model's mapped file still holds the model that was opened. */
public final class ModelHealth implements BooleanSupplier {
  private final Model model;
  private final Supplier<Model> opener;
  private final Path file;
  private final BasicFileAttributes opened;
  private FileTime verifiedAt;
  private boolean intact = true;

  private ModelHealth(Model model, Supplier<Model> opener, Path file) {
    this.model = model;
    this.opener = opener;
    try {
      this.file = file.toRealPath();
      this.opened = Files.readAttributes(this.file, BasicFileAttributes.class);
    } catch (IOException e) {
      throw FileErrors.reading(file, e);
    }
    this.verifiedAt = opened.lastModifiedTime();
  }

  /** Watches a model that the opener has just opened. One that is on the heap is always intact. */
  public static BooleanSupplier of(Model model, Supplier<Model> opener) {
    Path file = ModelAccess.file(model).mappedPath();
    return file == null ? () -> true : new ModelHealth(model, opener, file);
  }

  @Override
  public synchronized boolean getAsBoolean() {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      // A file that is renamed over this one leaves the mapping as it was.
      if (Objects.equals(now.fileKey(), opened.fileKey())) {
        if (now.size() != opened.size()) {
          intact = false;
        } else if (!now.lastModifiedTime().equals(verifiedAt)) {
          verifiedAt = now.lastModifiedTime();
          intact = verifies();
        }
      }
    } catch (IOException moved) {
      // So does one that is moved or deleted.
    }
    return intact;
  }

  /** The open model checks each block only once, so the file is opened anew. */
  private boolean verifies() {
    try (Model again = opener.get()) {
      again.verify();
      ModelAccess.file(model).requireUnchanged();
      return true;
    } catch (ForewordException | InternalError damaged) {
      return false;
    }
  }
}
