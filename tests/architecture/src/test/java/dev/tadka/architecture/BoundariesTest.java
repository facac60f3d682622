package dev.tadka.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoundariesTest {

    static final List<String> PROGRAMS =
            List.of("ingest", "gen", "train", "eval", "gateway", "console", "cli", "bench");
    private static final JavaClasses TADKA = new ClassFileImporter().importPackages("dev.tadka");

    @ParameterizedTest
    @FieldSource("PROGRAMS")
    void nothingUsesAServicesCode(String program) {
        assertThat(TADKA.containPackage("dev.tadka." + program)).isTrue();
        noClasses()
                .that()
                .resideOutsideOfPackage(inside(program))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(inside(program))
                .check(TADKA);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "system",
                "contract",
                "diet",
                "cookbook",
                "ingestion",
                "telemetry",
                "planner",
                "launch",
                "inference",
                "engines",
                "yaml",
                "cli",
                "bench"
            })
    void springStaysInThePlatformAndTheServices(String module) {
        noClasses()
                .that()
                .resideInAPackage(inside(module))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.springframework..")
                .check(TADKA);
    }

    @Test
    void theDietRulesReachNoNetworkOrDatabase() {
        noClasses()
                .that()
                .resideInAPackage(inside("diet"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.net.http..", "java.sql..")
                .check(TADKA);
    }

    @Test
    void modulesFormNoCycle() {
        slices().matching("dev.tadka.(*)..").should().beFreeOfCycles().check(TADKA);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.tadka.(**)")
                .should()
                .beFreeOfCycles()
                // The command line's client still reads the install's home, and the install calls that client.
                .ignoreDependency(resideInAPackage("dev.tadka.cli.client"), resideInAPackage("dev.tadka.cli.install"))
                .check(TADKA);
    }

    @Test
    void noServiceNamesAnotherServicesSchema() throws IOException {
        Pattern qualifiedTable = Pattern.compile(
                "\\b(?:FROM|JOIN|INTO|UPDATE|TABLE|REFERENCES)\\s+(?:" + String.join("|", PROGRAMS) + ")\\.");
        List<Path> sources = new ArrayList<>();
        try (var modules = Files.newDirectoryStream(Path.of(System.getProperty("tadka.root", "../..")), "*-*")) {
            for (Path module : modules) {
                if (Files.isDirectory(module.resolve("src/main"))) {
                    try (Stream<Path> tree = Files.walk(module.resolve("src/main"))) {
                        tree.filter(file -> file.toString().matches(".*\\.(java|sql)"))
                                .forEach(sources::add);
                    }
                }
            }
        }

        assertThat(sources)
                .isNotEmpty()
                .allSatisfy(source -> assertThat(Files.readString(source)).doesNotContainPattern(qualifiedTable));
    }

    private static String inside(String module) {
        return "dev.tadka." + module + "..";
    }
}
