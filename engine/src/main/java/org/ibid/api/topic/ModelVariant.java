package org.ibid.api.topic;

/** A model with its kind of window, as Kataria et al. name those that they compare. */
public enum ModelVariant {
    LDA("LDA", ModelKind.LDA, Window.SENTENCE),
    ATM("ATM", ModelKind.ATM, Window.SENTENCE),
    ALT("ALT", ModelKind.ALT, Window.SENTENCE),
    CAT("CAT", ModelKind.CAT, Window.SENTENCE),
    FIXED("Fixed-ACT", ModelKind.ACT, Window.FIXED),
    SENTENCE("Sentence-ACT", ModelKind.ACT, Window.SENTENCE),
    DYNAMIC("Dynamic-ACT", ModelKind.ACT, Window.DYNAMIC);

    private final String label;
    private final ModelKind model;
    private final Window window;

    ModelVariant(String label, ModelKind model, Window window) {
        this.label = label;
        this.model = model;
        this.window = window;
    }

    public String label() {
        return label;
    }

    /** The same options, for this model and window. */
    public TrainOptions applyTo(TrainOptions options) {
        return options.withModel(model).withWindow(window);
    }
}
