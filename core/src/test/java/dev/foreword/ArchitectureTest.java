package dev.foreword;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.foreword");

  private static final String[] QUERY_SIDE =
      internal("token model search lstm rank source typo casing filter profile");

  private static final String[] BUILD_SIDE =
      internal("input vocabulary count estimate prune write train arpa gridsearch holdout");

  private static final String[] SUPPORT = internal("io spill sort parallel");

  @Test
  void theQuerySideIsFreeOfTheBuildSide() {
    noClasses()
        .that()
        .resideInAnyPackage(QUERY_SIDE)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(BUILD_SIDE)
        .orShould()
        .dependOnClassesThat()
        .resideInAnyPackage(internal("spill sort parallel"))
        .orShould()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.foreword.train", "dev.foreword.tune", "dev.foreword.evaluate")
        .check(LIBRARY);
  }

  @Test
  void supportKnowsNeitherSide() {
    noClasses()
        .that()
        .resideInAnyPackage(SUPPORT)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(QUERY_SIDE)
        .orShould()
        .dependOnClassesThat()
        .resideInAnyPackage(BUILD_SIDE)
        .check(LIBRARY);
  }

  @Test
  void internalPackagesFormNoCycle() {
    slices().matching("dev.foreword.internal.(*)..").should().beFreeOfCycles().check(LIBRARY);
  }

  private static String[] internal(String names) {
    return Arrays.stream(names.split(" ", -1))
        .map(name -> "dev.foreword.internal." + name + "..")
        .toArray(String[]::new);
  }

  @Test
  void libraryNeverPrints() {
    NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(LIBRARY);
  }

  @Test
  void libraryNeverExits() {
    noClasses()
        .should()
        .callMethod(System.class, "exit", int.class)
        .orShould()
        .callMethod(Runtime.class, "exit", int.class)
        .orShould()
        .callMethod(Runtime.class, "halt", int.class)
        .check(LIBRARY);
  }

  @Test
  void libraryNeverReadsTheEnvironment() {
    noClasses()
        .should()
        .callMethod(System.class, "getenv")
        .orShould()
        .callMethod(System.class, "getenv", String.class)
        .orShould()
        .callMethod(System.class, "console")
        .orShould()
        .accessField(System.class, "in")
        .check(LIBRARY);
  }
}
