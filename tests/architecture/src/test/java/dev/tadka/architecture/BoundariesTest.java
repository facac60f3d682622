package dev.tadka.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

class BoundariesTest {

    static final List<String> PROGRAMS =
            List.of("ingest", "gen", "train", "eval", "gateway", "console", "cli", "bench");
    static final JavaClasses TADKA = new ClassFileImporter()
            // The classes that Spring writes have __ or $$ in their names.
            .withImportOption(file -> !file.contains("__") && !file.contains("$$"))
            .importPackages("dev.tadka");
    private static final Path ROOT =
            Path.of(System.getProperty("tadka.root", "../..")).toAbsolutePath().normalize();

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
    @MethodSource("modulesWithoutSpring")
    void springStaysInThePlatformAndTheServices(String module) {
        noClasses()
                .that()
                .resideInAPackage(inside(module))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", inside("platform"))
                .check(TADKA);
        Path folder = ROOT.resolve(PROGRAMS.contains(module) ? module : "libs/" + module);
        assertThat(folder.resolve("pom.xml")).content().doesNotContain("org.spring", "tadka-platform");
    }

    static List<String> modulesWithoutSpring() throws IOException {
        try (Stream<Path> folders = Files.list(ROOT.resolve("libs"))) {
            Stream<String> libraries = folders.filter(folder -> Files.exists(folder.resolve("pom.xml")))
                    .map(folder -> folder.getFileName().toString())
                    .filter(name -> !name.equals("platform"));
            return Stream.concat(libraries, Stream.of("cli", "bench")).toList();
        }
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(TADKA.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .hasSizeGreaterThan(1000)
                .doesNotHaveDuplicates();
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
        slices().matching("dev.tadka.(**)").should().beFreeOfCycles().check(TADKA);
    }

    @Test
    void noServiceNamesAnotherServicesSchema() throws IOException {
        Pattern qualifiedTable = Pattern.compile(
                "\\b(?:FROM|JOIN|INTO|UPDATE|TABLE|REFERENCES)\\s+(?:" + String.join("|", PROGRAMS) + ")\\.");
        assertThat(sources("*-*/src/main/**.{java,sql}"))
                .isNotEmpty()
                .allSatisfy(source -> assertThat(Files.readString(source)).doesNotContainPattern(qualifiedTable));
    }

    @Test
    void theHomeIsLookedUpInOnePlace() throws IOException {
        Pattern lookup = Pattern.compile("((get\\w*|apply|setting|required)\\(\"|\\$\\{)(TADKA_HOME|tadka\\.home)");
        assertThat(sources("{*,libs/*}/src/main/**.{java,yaml,properties}"))
                .filteredOn(source -> lookup.matcher(contentOf(source.toFile())).find())
                .extracting(source -> source.getFileName().toString())
                // The command line's Home only insists that the launcher has set it.
                .containsExactlyInAnyOrder("HomeLayout.java", "Home.java");
    }

    private static List<Path> sources(String glob) throws IOException {
        PathMatcher wanted = ROOT.getFileSystem().getPathMatcher("glob:" + glob);
        try (Stream<Path> tree = Files.walk(ROOT)) {
            return tree.filter(file -> wanted.matches(ROOT.relativize(file))).toList();
        }
    }

    private static String inside(String module) {
        return "dev.tadka." + module + "..";
    }
}
