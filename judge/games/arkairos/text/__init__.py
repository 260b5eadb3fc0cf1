"""The card language of ARKAIROS."""
