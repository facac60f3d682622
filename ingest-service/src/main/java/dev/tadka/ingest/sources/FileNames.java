package dev.tadka.ingest.sources;

import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes the name of a user's file one that a manifest can hold and a request can ask for. */
final class FileNames {
    private static final Pattern UNFIT = Pattern.compile("[\\p{Cc}\\\\]");

    private FileNames() {}

    /** A Mac keeps a folder's picture in a hidden file that is called "Icon" and a carriage return. */
    static String storable(String name) {
        return name.equals("Icon\r") ? ".Icon" : UNFIT.matcher(name).replaceAll("_");
    }

    /** A file's path below a folder. Its address is the only form that keeps the bytes of a name that is not UTF-8. */
    static String below(Path folder, Path file) {
        List<String> names =
                List.of(file.toUri().getRawPath().replace("+", "%2B").split("/", 0));
        return names.subList(folder.getNameCount() + 1, names.size()).stream()
                .map(name -> {
                    String text = URLDecoder.decode(name, StandardCharsets.UTF_8);
                    return text.indexOf('\uFFFD') < 0 ? text : URLDecoder.decode(name, Charset.forName("windows-1252"));
                })
                .map(FileNames::storable)
                .collect(Collectors.joining("/"));
    }
}
