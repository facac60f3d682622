package dev.tadka.train.tracking;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Writes TensorBoard's event files: checksummed records that each hold an {@code Event}. The field numbers are those of
 * its event.proto, summary.proto and tensor.proto.
 */
final class TensorBoardFolder implements LogDestination {
    private static final int SESSION_START = 1;
    private static final int STRING_TENSOR = 7;
    private static final int CHECKSUM_MASK = 0xa282ead8;

    private final Path folder;
    private final LoggedTraining training;
    private final Clock clock;
    private @Nullable Path file;

    TensorBoardFolder(Path root, LoggedTraining training, Clock clock) {
        this.folder = root.resolve(training.name());
        this.training = training;
        this.clock = clock;
    }

    @Override
    public String place() {
        return "TensorBoard's folder " + folder;
    }

    @Override
    public void write(List<StepFigures> steps) throws IOException {
        var records = new ByteArrayOutputStream();
        Path target = file;
        boolean lacksSettings = target == null;
        if (target == null) {
            // TensorBoard reads a run's files in the order of their names.
            target = Files.createDirectories(folder).resolve("events.out.tfevents." + clock.millis() + ".tadka");
            records.writeBytes(framed(event(steps.getFirst()).text(3, "brain.Event:2")));
        }
        for (StepFigures step : steps) {
            if (step.beginsLaunch()) {
                // This makes a reader drop what an earlier launch logged from this step on.
                records.writeBytes(framed(event(step).message(7, new Protobuf().number(1, SESSION_START))));
            }
            Protobuf summary = new Protobuf();
            if (step.beginsLaunch() || lacksSettings) {
                summary.message(1, settings());
                lacksSettings = false;
            }
            step.values()
                    .forEach((tag, value) ->
                            summary.message(1, new Protobuf().text(1, tag).single(2, value.floatValue())));
            records.writeBytes(framed(event(step).message(5, summary)));
        }
        // Nothing after a torn record can be read, so a write that fails is followed by a new file.
        file = null;
        Files.write(target, records.toByteArray(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        file = target;
    }

    private Protobuf settings() {
        Map<String, String> all = new TreeMap<>(training.changeable());
        all.putAll(training.fixed());
        String markdown = all.entrySet().stream()
                .map(setting -> "    " + setting.getKey() + ": " + setting.getValue())
                .collect(Collectors.joining("\n"));
        return new Protobuf()
                .text(1, "settings")
                .message(8, new Protobuf().number(1, STRING_TENSOR).text(8, markdown))
                .message(9, new Protobuf().message(1, new Protobuf().text(1, "text")));
    }

    private static Protobuf event(StepFigures step) {
        return new Protobuf().real(1, step.at().toEpochMilli() / 1000.0).number(2, step.step());
    }

    private static byte[] framed(Protobuf event) {
        byte[] data = event.bytes.toByteArray();
        byte[] length = littleEndian(Long.BYTES).putLong(data.length).array();
        return littleEndian(length.length + data.length + 2 * Integer.BYTES)
                .put(length)
                .putInt(checksum(length))
                .put(data)
                .putInt(checksum(data))
                .array();
    }

    private static int checksum(byte[] data) {
        CRC32C crc = new CRC32C();
        crc.update(data);
        return Integer.rotateRight((int) crc.getValue(), 15) + CHECKSUM_MASK;
    }

    private static ByteBuffer littleEndian(int size) {
        return ByteBuffer.allocate(size).order(LITTLE_ENDIAN);
    }

    /** A message in the wire format of protocol buffers. A field begins with its number and one of four wire types. */
    private static final class Protobuf {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        Protobuf number(int field, int value) {
            return varint(field << 3).varint(value);
        }

        Protobuf real(int field, double value) {
            return varint((field << 3) | 1)
                    .raw(littleEndian(Double.BYTES).putDouble(value).array());
        }

        Protobuf single(int field, float value) {
            return varint((field << 3) | 5)
                    .raw(littleEndian(Float.BYTES).putFloat(value).array());
        }

        Protobuf text(int field, String value) {
            return delimited(field, value.getBytes(UTF_8));
        }

        Protobuf message(int field, Protobuf value) {
            return delimited(field, value.bytes.toByteArray());
        }

        private Protobuf delimited(int field, byte[] value) {
            return varint((field << 3) | 2).varint(value.length).raw(value);
        }

        private Protobuf varint(int value) {
            int rest = value;
            for (; rest >= 0x80; rest >>>= 7) {
                bytes.write(rest | 0x80);
            }
            bytes.write(rest);
            return this;
        }

        private Protobuf raw(byte[] value) {
            bytes.writeBytes(value);
            return this;
        }
    }
}
