package dev.foreword.internal.train;

import dev.foreword.train.Trainer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives Foreword's own code the internals of a {@link Trainer}, which registers itself here. */
public abstract class TrainerAccess {
  private static volatile @Nullable TrainerAccess instance;

  protected abstract TrainingPipeline pipelineOf(Trainer trainer);

  public static void register(TrainerAccess access) {
    instance = access;
  }

  public static TrainingPipeline pipeline(Trainer trainer) {
    return Objects.requireNonNull(instance).pipelineOf(trainer);
  }

  public static NgramSettings settings(Trainer trainer) {
    return pipeline(trainer).settings();
  }
}
