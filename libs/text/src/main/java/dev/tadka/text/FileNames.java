package dev.tadka.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Makes the name of a user's file one that a manifest can hold and a request can ask for. */
public final class FileNames {
    private static final Pattern UNFIT = Pattern.compile("[\\p{Cc}\\\\]");

    private FileNames() {}

    /** A Mac keeps a folder's picture in a hidden file that is called "Icon" and a carriage return. */
    public static String storable(String name) {
        return name.equals("Icon\r") ? ".Icon" : UNFIT.matcher(name).replaceAll("_");
    }

    /** A file's path below a folder, with each of its names made storable. */
    public static String below(Path folder, Path file) throws IOException {
        return last(file.getNameCount() - folder.getNameCount(), file);
    }

    public static String of(Path file) throws IOException {
        return last(1, file);
    }

    /** A path's address is the only form that keeps the bytes of a name that is not UTF-8. */
    private static String last(int count, Path file) throws IOException {
        List<String> names =
                List.of(file.toUri().getRawPath().replace("+", "%2B").split("/", 0));
        var path = new StringJoiner("/");
        for (String name : names.subList(names.size() - count, names.size())) {
            path.add(storable(Encodings.text(URLDecoder.decode(name, ISO_8859_1).getBytes(ISO_8859_1))));
        }
        return path.toString();
    }
}
