package dev.tadka.console.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.platform.web.Problems;
import dev.tadka.yaml.BadYaml;
import dev.tadka.yaml.YamlParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.ResolvableType;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.http.converter.yaml.JacksonYamlHttpMessageConverter;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;
import tools.jackson.dataformat.yaml.YAMLWriteFeature;

/** Reads a pipeline sent as YAML as strictly as one sent as JSON, and as the command line reads its file. */
@Configuration(proxyBeanMethods = false)
class YamlBodies implements WebMvcConfigurer {

    static final YAMLMapper STRICT = YAMLMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(YAMLWriteFeature.WRITE_DOC_START_MARKER)
            .build();

    private static final YamlParser YAML = new YamlParser(64, 16 << 20, YamlParser.RepeatedKeys.REFUSED);

    private record Body(HttpHeaders getHeaders, InputStream getBody) implements HttpInputMessage {}

    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder converters) {
        converters.withYamlConverter(new JacksonYamlHttpMessageConverter(STRICT) {
            @Override
            public Object read(ResolvableType type, HttpInputMessage message, @Nullable Map<String, Object> hints)
                    throws IOException {
                byte[] plain = spelledOut(new String(message.getBody().readAllBytes(), UTF_8))
                        .getBytes(UTF_8);
                return super.read(type, new Body(message.getHeaders(), new ByteArrayInputStream(plain)), hints);
            }
        });
    }

    /** The same document with its aliases written out, since Jackson would read an alias as its own name. */
    static String spelledOut(String yaml) {
        try {
            List<JsonNode> documents = YAML.documents(yaml).stream()
                    .filter(document -> !document.isNull())
                    .toList();
            if (documents.size() != 1) {
                throw Problems.badField("pipeline", documents.isEmpty() ? "is empty" : "must be one YAML document");
            }
            return STRICT.writeValueAsString(documents.getFirst());
        } catch (BadYaml fault) {
            throw Problems.badField("pipeline", "is not valid YAML " + fault.whereAndWhy());
        }
    }
}
