package dev.tadka.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlParserTest {
    private static final YamlParser STRICT = new YamlParser(8, 1 << 20, YamlParser.RepeatedKeys.REFUSED);
    private static final YamlParser KEEPING = new YamlParser(8, 1 << 20, YamlParser.RepeatedKeys.KEPT);

    @Test
    void resolvesAliasesAndMergeKeys() throws BadYaml {
        assertThat(json(
                        STRICT,
                        "a: &fat ghee\nb: &base {x: *fat, y: 1}\nc: {y: 2, <<: *base}\nd: {<<: [*base], x: oil}"))
                .isEqualTo("[{'a':'ghee','b':{'x':'ghee','y':1},'c':{'y':2,'x':'ghee'},'d':{'x':'oil','y':1}}]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name: dal\nsteps:\n  - rinse\n  - boil\n",
                "\uFEFFname:\u00A0dal\r\nsteps:\r\n\u00A0\u00A0- rinse\r  - boil",
                "```yaml\nname: dal\nsteps:\n  - rinse\n  - boil\n```\n",
                "name:\tdal\nsteps:\n  - rinse\n\t- boil\n\t\n",
                "---\nname: dal  # checked\nsteps:\n\t- rinse\n\t- boil\n"
            })
    void readsWhatPeopleSaveLikeACleanFile(String text) throws BadYaml {
        assertThat(json(STRICT, text)).isEqualTo("[{'name':'dal','steps':['rinse','boil']}]");
    }

    @Test
    void takesAColonInAValueAsTextAndLeavesBlockTextAlone() throws BadYaml {
        assertThat(json(STRICT, "name: Dal: the quick one\nnote: |\n  Tip: soak: long\nlast: !Boil hard"))
                .isEqualTo("[{'name':'Dal: the quick one','note':'Tip: soak: long\\n','last':'!Boil hard'}]");
    }

    @Test
    void dropsNoValueOfARepeatedKey() throws BadYaml {
        assertThat(json(KEEPING, "a: 1\nb: 2\na: 3\nb: 4\nb: 5")).isEqualTo("[[{'a':1,'b':2},{'a':3,'b':[4,5]}]]");
        assertThatThrownBy(() -> STRICT.documents("a: 1\na: 2"))
                .isInstanceOfSatisfying(
                        BadYaml.class, e -> assertThat(e.whereAndWhy()).isEqualTo("near line 2: Duplicate key \"a\""));
    }

    @Test
    void countsWhatAliasesWouldTakeWhenWrittenOut() {
        StringBuilder wide = new StringBuilder("a0: &a0 [x, x]\n");
        StringBuilder deep = new StringBuilder("a0: &a0 [x]\n");
        for (int level = 1; level < 10; level++) {
            wide.append("a%d: &a%d [%sx]\n"
                    .formatted(level, level, "*a%d, ".formatted(level - 1).repeat(20)));
            deep.append("a%d: &a%d [*a%d]\n".formatted(level, level, level - 1));
        }

        assertThatThrownBy(() -> STRICT.documents(wide.toString())).hasMessageContaining("too large");
        assertThatThrownBy(() -> STRICT.documents(deep.toString())).hasMessageContaining("8 levels");
        assertThatThrownBy(() -> STRICT.documents("a: &a [*a]")).hasMessageContaining("*a refers to no &a");
    }

    private static String json(YamlParser parser, String text) throws BadYaml {
        return parser.documents(text).toString().replace('"', '\'');
    }
}
