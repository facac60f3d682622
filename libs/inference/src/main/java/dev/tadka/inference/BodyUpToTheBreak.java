package dev.tadka.inference;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse.BodySubscriber;
import java.net.http.HttpResponse.BodySubscribers;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import org.jspecify.annotations.Nullable;

/**
 * A body as a stream that gives all that arrived before it reports a broken connection. The JDK's own reports the
 * break first and drops the rest, so whether an answer had begun would depend on how the threads were scheduled.
 */
final class BodyUpToTheBreak implements BodySubscriber<InputStream> {
    private final BodySubscriber<InputStream> body = BodySubscribers.ofInputStream();
    private volatile @Nullable Throwable broken;

    @Override
    public CompletionStage<InputStream> getBody() {
        return body.getBody().thenApply(stream -> new FilterInputStream(stream) {
            @Override
            public int read() throws IOException {
                return checked(super.read());
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return checked(super.read(bytes, offset, length));
            }
        });
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
        body.onSubscribe(subscription);
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        body.onNext(buffers);
    }

    @Override
    public void onError(Throwable cause) {
        broken = cause;
        body.onComplete();
    }

    @Override
    public void onComplete() {
        body.onComplete();
    }

    private int checked(int read) throws IOException {
        if (read < 0 && broken != null) {
            throw new IOException("the connection broke", broken);
        }
        return read;
    }
}
