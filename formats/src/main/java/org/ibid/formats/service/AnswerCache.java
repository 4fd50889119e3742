package org.ibid.formats.service;

import java.io.IOException;
import java.net.URI;
import java.util.Optional;

/** Keeps the good answers of a service by their address, which never holds a key. */
public interface AnswerCache {
    Optional<byte[]> find(URI address);

    void keep(URI address, byte[] answer) throws IOException;
}
