package dev.tadka.platform.web;

import dev.tadka.contract.json.StoredJson;
import java.util.stream.Stream;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.convert.converter.ConverterFactory;

/** Reads an enum in a query or a path by the name that JSON gives it, in any case. */
class EnumLabels implements ConverterFactory<String, Enum<?>> {

    @Override
    public <T extends Enum<?>> Converter<String, T> getConverter(Class<T> type) {
        return text -> Stream.of(type.getEnumConstants())
                .filter(constant -> constant.name().equalsIgnoreCase(text)
                        || StoredJson.MAPPER.valueToTree(constant).asString().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("must be " + JsonFaults.expected(type)));
    }
}
