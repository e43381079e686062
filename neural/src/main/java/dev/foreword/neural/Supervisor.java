package dev.foreword.neural;

/**
 * Watches the training of a neural part, and may end it early. Calls come from the training's own
 * thread.
 */
public interface Supervisor {
  /** Never stops the training. */
  Supervisor NONE = new Supervisor() {};

  /** The n-grams are done, and the clock starts. */
  default void started() {}

  /**
   * Whether from then on a shutdown hook waits for the training to end. If so, the model is still
   * written once the JVM has begun to shut down. If not, its temporary file is deleted.
   */
  default boolean delaysShutdown() {
    return false;
  }

  /** Called at each of about twenty checkpoints. */
  default void checked(Checkpoint checkpoint) {}

  /**
   * Polled many times a second. Once it is true, the model is finished with the best weights so
   * far.
   */
  default boolean wantsStop() {
    return false;
  }
}
