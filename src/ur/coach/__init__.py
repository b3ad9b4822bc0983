"""Reviews that tell luck from skill, the reasons for mistakes, and practice."""
