# The systems that scripts/compare.py trains and reports, in the order of its tables.
#
# A variant is a config with overrides, which `spacy train` takes as options: --KEY VALUE.
# `published` holds the papers' macro recall on the official data. A system is trained for the
# pairs that it names there, and one with no config is predicted by another step.

frequent:
  config: frequent.cfg
  published:
    en-fr: {TEDdev: 24.03, test: 24.39}

lm-nopenalty:
  config: lm.cfg
  overrides: {components.pronoun_lm.penalty: 0.0}
  published:
    en-fr: {TEDdev: 40.63, test: 46.98}

lm:
  config: lm.cfg
  published:
    en-fr: {test: 50.85}

lm-features:
  config: lm-features.cfg
  published:
    en-fr: {TEDdev: 48.63, test: 55.21}

linear:
  config: linear.cfg
  published:
    en-fr: {test: 57.50}
    en-de: {test: 44.69}
    fr-en: {test: 62.98}
    de-en: {test: 62.01} # over all nine classes; the paper's 69.76 is over the eight that occur

limsi1:
  config: limsi1.cfg
  published:
    en-fr: {TEDdev: 55.65, test: 60.94}

limsi2:
  config: limsi2.cfg
  published:
    en-fr: {TEDdev: 54.82, test: 59.37}

limsi1-nolm:
  config: limsi1.cfg
  overrides: &nolm
    components.pronoun_predictor.features.lm.@misc: spacy_pronpred.Nothing.v1
  published:
    en-fr: {TEDdev: 51.66, test: 54.35}

limsi2-nolm:
  config: limsi2.cfg
  overrides: *nolm
  published:
    en-fr: {TEDdev: 50.87, test: 54.94}

limsi1-simplecr:
  config: limsi1.cfg
  overrides: &simplecr
    components.pronoun_antecedents.back_off: false
  published:
    en-fr: {TEDdev: 55.45, test: 61.26}

limsi2-simplecr:
  config: limsi2.cfg
  overrides: *simplecr
  published:
    en-fr: {TEDdev: 56.16, test: 60.58}

limsi-oracle:
  published:
    en-fr: {TEDdev: 85.31}

default: {}

accurate: {}
