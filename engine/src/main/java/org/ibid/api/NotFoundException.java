package org.ibid.api;

/** The workspace has no such work, person or topic. The message offers the nearest matches. */
public final class NotFoundException extends IbidException {
    public NotFoundException(String message) {
        super(message);
    }
}
