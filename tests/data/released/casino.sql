SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.accounts (
    id text NOT NULL,
    balance bigint NOT NULL,
    CONSTRAINT ck_accounts_no_overdraft CHECK (((balance >= 0) OR (id = ANY (ARRAY['issuer'::text, 'house'::text]))))
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.commands (
    id text NOT NULL,
    table_id text NOT NULL,
    player_id text NOT NULL,
    type text NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    token_hash text NOT NULL,
    joined_at double precision NOT NULL
);
CREATE TABLE public.plays (
    id bigint NOT NULL,
    table_id text NOT NULL,
    round bigint NOT NULL,
    seat integer NOT NULL,
    player_id text,
    net bigint NOT NULL,
    balance bigint
);
CREATE SEQUENCE public.plays_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.plays_id_seq OWNED BY public.plays.id;
CREATE TABLE public.rounds (
    table_id text NOT NULL,
    round bigint NOT NULL,
    at double precision NOT NULL,
    record text NOT NULL
);
CREATE TABLE public.tables (
    id text NOT NULL,
    version bigint NOT NULL,
    deadline double precision,
    state text NOT NULL
);
CREATE TABLE public.transfers (
    id bigint NOT NULL,
    cause text NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    target text NOT NULL,
    amount bigint NOT NULL,
    at double precision NOT NULL,
    CONSTRAINT ck_transfers_positive CHECK ((amount > 0))
);
CREATE SEQUENCE public.transfers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.transfers_id_seq OWNED BY public.transfers.id;
ALTER TABLE ONLY public.plays ALTER COLUMN id SET DEFAULT nextval('public.plays_id_seq'::regclass);
ALTER TABLE ONLY public.transfers ALTER COLUMN id SET DEFAULT nextval('public.transfers_id_seq'::regclass);
INSERT INTO public.accounts VALUES
	('issuer', -399900),
	('wallet:pdteklzjnhgm3qtrbsbz5s3z', 124601),
	('wallet:sz3wpj2ts4u327ueswoq225g', 96800),
	('escrow:ph7d7ipnm4wj2u4iadfrjkjp', 15000),
	('house', -1932261),
	('jackpot', 2000260),
	('wallet:bn63cmepfmv6coh2546zfaez', 95500);
INSERT INTO public.alembic_version VALUES
	('0001');
INSERT INTO public.commands VALUES
	('acc750093bf74168a4f29d676de6b07a', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'sit'),
	('466b669103fd44f4b6e6a9a3d952812a', 'ph7d7ipnm4wj2u4iadfrjkjp', 'sz3wpj2ts4u327ueswoq225g', 'sit'),
	('1c46aa356fc24e3ebe5583af091aabaa', 'ph7d7ipnm4wj2u4iadfrjkjp', 'bn63cmepfmv6coh2546zfaez', 'sit'),
	('1ee2e688feae46cbb955672a5653b6e7', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'add_bot'),
	('f32bd64fcda443558153a430d217998a', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'configure'),
	('1bb7f884e68c4dbdb6d6733c5a5ca917', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'bet'),
	('d9ceaba457a2404f81be86184bfe3287', 'ph7d7ipnm4wj2u4iadfrjkjp', 'bn63cmepfmv6coh2546zfaez', 'bet'),
	('2817573900e84f2db9922e9c06c4302d', 'ph7d7ipnm4wj2u4iadfrjkjp', 'bn63cmepfmv6coh2546zfaez', 'leave'),
	('865a0eca31244970a1559b8bea3e17cf', 'ph7d7ipnm4wj2u4iadfrjkjp', 'sz3wpj2ts4u327ueswoq225g', 'bet'),
	('6a12cf1981914034b76ac08900b374a8', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'call'),
	('b6f1493d8b8e45ed8b3af7efd8fcc56f', 'ph7d7ipnm4wj2u4iadfrjkjp', 'bn63cmepfmv6coh2546zfaez', 'sit'),
	('528d2c2296cf4f9dafe08ea0f09c30f4', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'bet'),
	('9482858e036b48f4b2ee309b62794a26', 'ph7d7ipnm4wj2u4iadfrjkjp', 'bn63cmepfmv6coh2546zfaez', 'pass'),
	('59df77aeeca64a1eb4d278aaa9037c48', 'ph7d7ipnm4wj2u4iadfrjkjp', 'sz3wpj2ts4u327ueswoq225g', 'bet'),
	('4279df83ddd142f2a7a1fe50534c3ba3', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'fold'),
	('e2035c929936478eb9e940732ebc2cb9', 'ph7d7ipnm4wj2u4iadfrjkjp', 'sz3wpj2ts4u327ueswoq225g', 'call'),
	('096547910f144cd582d4234da3b65150', 'ph7d7ipnm4wj2u4iadfrjkjp', 'sz3wpj2ts4u327ueswoq225g', 'top_up'),
	('fa2c2c000c0e4373a6fd5dd1c3e59c44', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'bet'),
	('4ea0f47afd204f98adea088f1f8efdac', 'ph7d7ipnm4wj2u4iadfrjkjp', 'sz3wpj2ts4u327ueswoq225g', 'bet'),
	('46539995e074496ab36277e875a48e0c', 'ph7d7ipnm4wj2u4iadfrjkjp', 'bn63cmepfmv6coh2546zfaez', 'bet'),
	('2be90b76324d46b7b8b37122e8c4d027', 'ph7d7ipnm4wj2u4iadfrjkjp', 'sz3wpj2ts4u327ueswoq225g', 'call'),
	('f22115d9f4d44d929c3404c2544ce777', 'ph7d7ipnm4wj2u4iadfrjkjp', 'bn63cmepfmv6coh2546zfaez', 'fold');
INSERT INTO public.players VALUES
	('sz3wpj2ts4u327ueswoq225g', 'Guest 2', 'adb856f0045ff5462539adef2341a2e2c6716029a6ec5566d36ecb05af1b6a31', 1800000000),
	('bn63cmepfmv6coh2546zfaez', 'Guest 3', 'e1fd39821518c80d9ea2df5bc37960e9b23f18fc4bffc074835ec0f43498332c', 1800000000),
	('pdteklzjnhgm3qtrbsbz5s3z', '민아', '161036311ae9c16cdbbbfffc1cc2aa8b65446a3fbb5c90962f7f8f594ec5e42a', 1800000000);
INSERT INTO public.plays VALUES
	(1, 'ph7d7ipnm4wj2u4iadfrjkjp', 1, 1, 'pdteklzjnhgm3qtrbsbz5s3z', 32801, 132801),
	(2, 'ph7d7ipnm4wj2u4iadfrjkjp', 1, 2, 'sz3wpj2ts4u327ueswoq225g', -1500, 98500),
	(3, 'ph7d7ipnm4wj2u4iadfrjkjp', 1, 4, NULL, 1000, NULL),
	(4, 'ph7d7ipnm4wj2u4iadfrjkjp', 2, 1, 'pdteklzjnhgm3qtrbsbz5s3z', -500, 132301),
	(5, 'ph7d7ipnm4wj2u4iadfrjkjp', 2, 2, 'sz3wpj2ts4u327ueswoq225g', -98400, 100),
	(6, 'ph7d7ipnm4wj2u4iadfrjkjp', 2, 4, NULL, -200, NULL);
INSERT INTO public.rounds VALUES
	('ph7d7ipnm4wj2u4iadfrjkjp', 1, 1800000061, '{"table":"ph7d7ipnm4wj2u4iadfrjkjp","round":1,"format":1,"commitment":"03c2206a306308d514c51634e62d9e0c0427715aae79fb63f8c28cf63d4824d3","server_seed":"93791818c6ed537281b4ab4d9caf4c24252f36175fd1e7893fdd44cfc0f9efe3","deck":["4h","5h","2h","8h","7h","7d","7s","2c","Th","Ac","Jc","As","Jh","3h","2s","Ks","Ah","6d","5s","Kd","Qs","Kh","3c","5d","Ts","6h","6c","Kc","6s","8c","4d","4c","8d","Tc","Ad","7c","9d","Td","Js","Jd","9s","9h","9c","8s","5c","Qd","3s","Qh","3d","Qc","2d","4s"],"rules":{"min_ante":200,"max_ante":35000,"max_payout":500000,"pays":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":6,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":2,"high_card":1},"stake":200,"seed":2000000,"contribution":"65%","pays_after_fold":true,"share_fixed_prizes":true,"prizes":{"royal_flush":"100%","straight_flush":"10%","four_of_a_kind":10000,"full_house":15000,"flush":"1%","straight":0,"three_of_a_kind":0,"two_pair":0,"pair":0,"high_card":0}},"meter_before":2000130,"meter_after":2000000,"reseed":19871,"dealer":{"cards":["7c","9d","Td","Js","Jd"],"category":"pair","qualifies":true},"seats":[{"seat":1,"seed":"s409","ante":1000,"jackpot":true,"cards":["4h","5h","2h","8h","7h"],"decision":"call","automatic":false,"category":"flush","outcome":"win","ante_net":1000,"call_net":12000,"coin":200,"prize":20001,"net":32801},{"seat":2,"seed":"","ante":500,"jackpot":false,"cards":["7d","7s","2c","Th","Ac"],"decision":"call","automatic":true,"category":"pair","outcome":"lose","ante_net":-500,"call_net":-1000,"coin":0,"prize":0,"net":-1500},{"seat":4,"seed":"","ante":200,"jackpot":false,"cards":["Ks","Ah","6d","5s","Kd"],"decision":"call","automatic":false,"category":"pair","outcome":"win","ante_net":200,"call_net":800,"coin":0,"prize":0,"net":1000}]}'),
	('ph7d7ipnm4wj2u4iadfrjkjp', 2, 1800000061, '{"table":"ph7d7ipnm4wj2u4iadfrjkjp","round":2,"format":1,"commitment":"dddb3c81b8e3bf10c5b4162463c8dc45b1e6cfb805cc158cd34c8c7edf518ca7","server_seed":"147eb307c01c32c7ae68c47613f68753b8a5c670231e4997ed4da9d7ea940032","deck":["Jd","9c","8d","9h","Th","4d","Kd","2h","As","Qh","5c","Kh","Jc","3d","5s","6c","7c","Qc","8s","Ts","2c","5h","3c","Td","Ah","9d","4s","5d","Ad","3h","2s","7d","Tc","6s","Qs","Jh","8h","4h","Js","8c","6d","Kc","9s","3s","7h","7s","Ks","Qd","4c","2d","Ac","6h"],"rules":{"min_ante":200,"max_ante":35000,"max_payout":500000,"pays":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":6,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":2,"high_card":1},"stake":200,"seed":2000000,"contribution":"65%","pays_after_fold":true,"share_fixed_prizes":true,"prizes":{"royal_flush":"100%","straight_flush":"10%","four_of_a_kind":10000,"full_house":15000,"flush":"1%","straight":0,"three_of_a_kind":0,"two_pair":0,"pair":0,"high_card":0}},"meter_before":2000000,"meter_after":2000000,"reseed":0,"dealer":{"cards":["Jh","8h","4h","Js","8c"],"category":"two_pair","qualifies":true},"seats":[{"seat":1,"seed":"s7","ante":500,"jackpot":false,"cards":["Jd","9c","8d","9h","Th"],"decision":"fold","automatic":false,"category":"pair","outcome":"fold","ante_net":-500,"call_net":0,"coin":0,"prize":0,"net":-500},{"seat":2,"seed":"","ante":32800,"jackpot":false,"cards":["4d","Kd","2h","As","Qh"],"decision":"call","automatic":false,"category":"high_card","outcome":"lose","ante_net":-32800,"call_net":-65600,"coin":0,"prize":0,"net":-98400},{"seat":4,"seed":"","ante":200,"jackpot":false,"cards":["6c","7c","Qc","8s","Ts"],"decision":"fold","automatic":false,"category":"high_card","outcome":"fold","ante_net":-200,"call_net":0,"coin":0,"prize":0,"net":-200}]}');
INSERT INTO public.tables VALUES
	('ph7d7ipnm4wj2u4iadfrjkjp', 23, 1800000121, '{"host":"pdteklzjnhgm3qtrbsbz5s3z","server_seed":"6051e5844633d03b4d28eaa374844d4b2922f17fa60e2d01ef4a96a9dfd2c115","round":3,"limits":[null,35000],"clocks":[30,60],"seats":{"1":["pdteklzjnhgm3qtrbsbz5s3z",1800000061.0,0,false],"2":["sz3wpj2ts4u327ueswoq225g",1800000061.0,0,false],"4":["computer",1800000000.0,0,false],"3":["bn63cmepfmv6coh2546zfaez",1800000061.0,0,false]},"stakes":{"1":["pdteklzjnhgm3qtrbsbz5s3z",2500,true,"s147"],"2":["sz3wpj2ts4u327ueswoq225g",1000,true,""],"3":["bn63cmepfmv6coh2546zfaez",1500,false,""],"4":["computer",200,false,""]},"rules":"{\"min_ante\":200,\"max_ante\":35000,\"max_payout\":500000,\"pays\":{\"royal_flush\":100,\"straight_flush\":50,\"four_of_a_kind\":20,\"full_house\":7,\"flush\":6,\"straight\":4,\"three_of_a_kind\":3,\"two_pair\":2,\"pair\":2,\"high_card\":1},\"stake\":200,\"seed\":2000000,\"contribution\":\"65%\",\"pays_after_fold\":true,\"share_fixed_prizes\":true,\"prizes\":{\"royal_flush\":\"100%\",\"straight_flush\":\"10%\",\"four_of_a_kind\":10000,\"full_house\":15000,\"flush\":\"1%\",\"straight\":0,\"three_of_a_kind\":0,\"two_pair\":0,\"pair\":0,\"high_card\":0}}","deal":{"deck":"Ah Ad Tc 2c 2s Qd 5h Js Td 3c 3h 8h 4c 3d 7d Ts 5s 4s 8c 9c 6d 8s 8d 3s Jh 6h Jc 6c 9s 7h Kh Qc Th Kc Ac 2d 9h 6s 2h Qh 7c 5d 4d As Kd 5c 7s 9d Jd Qs 4h Ks","decisions":{"4":"fold","2":"call","3":"fold"},"timed_out":[]},"clock":1800000121.0,"last_players":{"1":"pdteklzjnhgm3qtrbsbz5s3z","2":"sz3wpj2ts4u327ueswoq225g","4":"computer"}}');
INSERT INTO public.transfers VALUES
	(1, 'nus4642mjgq52jz6jwhv6w63', 'seed', 'house', 'jackpot', 2000000, 1800000000),
	(2, 'pdteklzjnhgm3qtrbsbz5s3z', 'welcome', 'issuer', 'wallet:pdteklzjnhgm3qtrbsbz5s3z', 100000, 1800000000),
	(3, 'sz3wpj2ts4u327ueswoq225g', 'welcome', 'issuer', 'wallet:sz3wpj2ts4u327ueswoq225g', 100000, 1800000000),
	(4, 'bn63cmepfmv6coh2546zfaez', 'welcome', 'issuer', 'wallet:bn63cmepfmv6coh2546zfaez', 100000, 1800000000),
	(5, 'ph7d7ipnm4wj2u4iadfrjkjp/1/1@5', 'bet', 'wallet:pdteklzjnhgm3qtrbsbz5s3z', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 3200, 1800000000),
	(6, 'ph7d7ipnm4wj2u4iadfrjkjp/1/3@6', 'bet', 'wallet:bn63cmepfmv6coh2546zfaez', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 6200, 1800000000),
	(7, 'ph7d7ipnm4wj2u4iadfrjkjp/1/3@7', 'refund', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'wallet:bn63cmepfmv6coh2546zfaez', 6200, 1800000000),
	(8, 'ph7d7ipnm4wj2u4iadfrjkjp/1/2@8', 'bet', 'wallet:sz3wpj2ts4u327ueswoq225g', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 1500, 1800000000),
	(9, 'ph7d7ipnm4wj2u4iadfrjkjp/1/1', 'contribution', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'jackpot', 130, 1800000000),
	(10, 'ph7d7ipnm4wj2u4iadfrjkjp/1/1', 'coin', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'house', 70, 1800000000),
	(11, 'ph7d7ipnm4wj2u4iadfrjkjp/1', 'reseed', 'house', 'jackpot', 19871, 1800000061),
	(12, 'ph7d7ipnm4wj2u4iadfrjkjp/1/1', 'return', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'wallet:pdteklzjnhgm3qtrbsbz5s3z', 3000, 1800000061),
	(13, 'ph7d7ipnm4wj2u4iadfrjkjp/1/1', 'win', 'house', 'wallet:pdteklzjnhgm3qtrbsbz5s3z', 13000, 1800000061),
	(14, 'ph7d7ipnm4wj2u4iadfrjkjp/1/1', 'prize', 'jackpot', 'wallet:pdteklzjnhgm3qtrbsbz5s3z', 20001, 1800000061),
	(15, 'ph7d7ipnm4wj2u4iadfrjkjp/1/2', 'loss', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'house', 1500, 1800000061),
	(16, 'ph7d7ipnm4wj2u4iadfrjkjp/2/1@12', 'bet', 'wallet:pdteklzjnhgm3qtrbsbz5s3z', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 1500, 1800000061),
	(17, 'ph7d7ipnm4wj2u4iadfrjkjp/2/2@14', 'bet', 'wallet:sz3wpj2ts4u327ueswoq225g', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 98400, 1800000061),
	(18, 'ph7d7ipnm4wj2u4iadfrjkjp/2/1', 'loss', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'house', 500, 1800000061),
	(19, 'ph7d7ipnm4wj2u4iadfrjkjp/2/1', 'return', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'wallet:pdteklzjnhgm3qtrbsbz5s3z', 1000, 1800000061),
	(20, 'ph7d7ipnm4wj2u4iadfrjkjp/2/2', 'loss', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'house', 98400, 1800000061),
	(21, 'ph7d7ipnm4wj2u4iadfrjkjp@17', 'top_up', 'issuer', 'wallet:sz3wpj2ts4u327ueswoq225g', 99900, 1800000061),
	(22, 'ph7d7ipnm4wj2u4iadfrjkjp/3/1@18', 'bet', 'wallet:pdteklzjnhgm3qtrbsbz5s3z', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 7700, 1800000061),
	(23, 'ph7d7ipnm4wj2u4iadfrjkjp/3/2@19', 'bet', 'wallet:sz3wpj2ts4u327ueswoq225g', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 3200, 1800000061),
	(24, 'ph7d7ipnm4wj2u4iadfrjkjp/3/3@20', 'bet', 'wallet:bn63cmepfmv6coh2546zfaez', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 4500, 1800000061),
	(25, 'ph7d7ipnm4wj2u4iadfrjkjp/3/1', 'contribution', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'jackpot', 130, 1800000061),
	(26, 'ph7d7ipnm4wj2u4iadfrjkjp/3/1', 'coin', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'house', 70, 1800000061),
	(27, 'ph7d7ipnm4wj2u4iadfrjkjp/3/2', 'contribution', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'jackpot', 130, 1800000061),
	(28, 'ph7d7ipnm4wj2u4iadfrjkjp/3/2', 'coin', 'escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'house', 70, 1800000061);
SELECT pg_catalog.setval('public.plays_id_seq', 6, true);
SELECT pg_catalog.setval('public.transfers_id_seq', 28, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT pk_accounts PRIMARY KEY (id);
ALTER TABLE ONLY public.commands
    ADD CONSTRAINT pk_commands PRIMARY KEY (id, table_id, player_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT pk_plays PRIMARY KEY (id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT pk_rounds PRIMARY KEY (table_id, round);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT pk_tables PRIMARY KEY (id);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT pk_transfers PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_token_hash UNIQUE (token_hash);
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT uq_plays_table_id UNIQUE (table_id, round, seat);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT uq_transfers_cause UNIQUE (cause, kind);
CREATE INDEX ix_plays_player_id ON public.plays USING btree (player_id, id);
CREATE INDEX ix_tables_deadline ON public.tables USING btree (deadline);
ALTER TABLE ONLY public.commands
    ADD CONSTRAINT fk_commands_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.commands
    ADD CONSTRAINT fk_commands_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT fk_plays_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT fk_plays_table_id FOREIGN KEY (table_id, round) REFERENCES public.rounds(table_id, round);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT fk_transfers_source FOREIGN KEY (source) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT fk_transfers_target FOREIGN KEY (target) REFERENCES public.accounts(id);
