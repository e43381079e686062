package dev.foreword.neural;

/**
 * Watches the training of a neural part, and may end it early. Calls come from the training's own
 * thread.
 */
public interface Supervisor {
  /** Lets it run. */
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

  /** Comes about twenty times. */
  default void checked(Checkpoint checkpoint) {}

  /**
   * Asked many times a second. Once it is true, the model is finished with the best weights so far.
   */
  default boolean wantsStop() {
    return false;
  }
}
