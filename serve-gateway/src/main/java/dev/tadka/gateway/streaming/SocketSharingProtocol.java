package dev.tadka.gateway.streaming;

import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.NioEndpoint;
import org.apache.tomcat.util.net.SocketEvent;
import org.apache.tomcat.util.net.SocketProcessorBase;
import org.apache.tomcat.util.net.SocketWrapperBase;

/** Tomcat's usual HTTP/1.1, except that a request can find its own socket, which the servlet API keeps from it. */
public final class SocketSharingProtocol extends Http11NioProtocol {
    static final ScopedValue<SocketWrapperBase<?>> SOCKET = ScopedValue.newInstance();

    public SocketSharingProtocol() {
        super(new Endpoint());
    }

    private static final class Endpoint extends NioEndpoint {
        @Override
        protected SocketProcessorBase<NioChannel> createSocketProcessor(
                SocketWrapperBase<NioChannel> socket, SocketEvent event) {
            return new SocketProcessor(socket, event) {
                @Override
                protected void doRun() {
                    ScopedValue.where(SOCKET, socketWrapper).run(super::doRun);
                }
            };
        }
    }
}
